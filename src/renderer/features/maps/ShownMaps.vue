<!-- The maps that the table has had. One is put up again, or the one that is up is taken down. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useDialogs } from '../../client/stores/dialogs'
import { useFetched } from '../../client/stores/fetched'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import PictureView from '../world/content/PictureView.vue'
import { putUp, takeDown } from './actions'

const { game } = useTable()
const fetched = useFetched('maps', () => ({}))
const maps = computed(() => fetched.value ?? [])

async function putUpAgain(id: string): Promise<boolean> {
  const whole = await useHost().lookUp('wholePicture', { id })
  const part = whole?.parts.find(({ picture }) => picture === id)
  return whole && part ? putUp(whole, part.frame) : false
}

async function toggle(id: string): Promise<void> {
  if (await (id === game.stage.map?.picture ? takeDown() : putUpAgain(id))) useDialogs().close()
}
</script>

<template>
  <section v-if="maps.length > 0" aria-label="Maps">
    <h3 class="over">Maps</h3>
    <ul>
      <li v-for="{ picture, name } in maps" :key="picture">
        <button
          type="button"
          class="button"
          :aria-pressed="picture === game.stage.map?.picture"
          @click="toggle(picture)"
        >
          <span class="glimpse"><PictureView :id="picture" size="thumb" /></span>
          <span class="one-line">{{ name || 'A map' }}</span>
          <span class="soft small">{{
            picture === game.stage.map?.picture ? 'Take it down' : 'Put it up'
          }}</span>
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
  gap: 0.35rem;
  padding: 3px;
}

.button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0;
  width: 100%;
  padding: 0.3rem;
  text-align: center;
}

.glimpse {
  height: 5rem;
  margin-bottom: 0.2rem;
  overflow: hidden;
  border-radius: 0.3rem;
}

.glimpse > img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
