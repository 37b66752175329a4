<!-- Beside an open map: the parts that the table has, and the pins. -->
<script setup lang="ts">
import { computed } from 'vue'
import { byAlphabet } from '../../../../shared/world/links'
import {
  isSameFrame,
  WHOLE,
  type Frame,
  type GmPicture,
  type GmPin,
} from '../../../../shared/world/maps'
import { useHost } from '../../../client/stores/host'
import PictureView from '../../world/content/PictureView.vue'
import { isOnAPart, putUp, takeDown } from '../actions'

const props = defineProps<{ whole: GmPicture; picked: string | null }>()
const emit = defineEmits<{ pick: [pin: GmPin]; toggle: [pin: GmPin]; look: [part: Frame] }>()
const host = useHost()
const pins = computed(() => props.whole.pins.toSorted((a, b) => byAlphabet(a.name, b.name)))
const parts = computed(() =>
  props.whole.parts
    .map((part, at) => ({
      ...part,
      name: isSameFrame(part.frame, WHOLE) ? 'The whole' : `Part ${at + 1}`,
    }))
    .reverse(),
)
</script>

<template>
  <div class="stack lists">
    <section v-if="parts.length > 0" aria-label="The table has">
      <h3 class="over">The table has</h3>
      <ul>
        <li v-for="{ picture, frame, isUp, name } in parts" :key="picture" class="part">
          <button
            type="button"
            class="glimpse"
            :aria-label="`Zoom to: ${name}`"
            @click="emit('look', frame)"
          >
            <PictureView :id="picture" size="thumb" />
          </button>
          <b class="one-line">{{ name }}</b>
          <span class="row">
            <button v-if="isUp" type="button" class="button small" @click="takeDown">
              Take down
            </button>
            <button v-else type="button" class="button small" @click="putUp(whole, frame)">
              Put up
            </button>
            <button
              type="button"
              class="button small quiet"
              :aria-label="`Hide: ${name}`"
              title="Take it back from the table display and the phones"
              @click="host.play({ type: 'hideMap', picture: whole.picture, frame })"
            >
              Hide
            </button>
          </span>
        </li>
      </ul>
    </section>
    <section v-if="pins.length > 0" aria-label="Pins">
      <h3 class="over">Pins</h3>
      <ul>
        <li v-for="pin in pins" :key="pin.id" class="pin" :class="{ picked: pin.id === picked }">
          <button type="button" class="grow name" @click="emit('pick', pin)">
            <span class="one-line" :class="{ unshown: !pin.shown }">{{
              pin.name || 'No name'
            }}</span>
            <span v-if="pin.shownAs !== pin.name" class="one-line soft small"
              >To the table: {{ pin.shownAs || 'no name' }}</span
            >
          </button>
          <button
            type="button"
            class="button small"
            :class="{ quiet: pin.shown }"
            :aria-label="`${pin.shown ? 'Hide' : 'Show'} the pin: ${pin.name}`"
            @click="emit('toggle', pin)"
          >
            {{ pin.shown ? 'Hide' : isOnAPart(whole, pin) ? 'Show' : 'Show…' }}
          </button>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.lists {
  gap: 1rem;
  width: min(16rem, 32vw);
  padding-inline: 0.8rem 3px;
  overflow-y: auto;
}

ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2rem;
  margin-top: 0.3rem;
}

.part {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0 0.6rem;
  padding-bottom: 0.2rem;
}

.part > .row {
  gap: 0.2rem;
}

.glimpse {
  grid-row: span 2;
  width: 4.2rem;
  height: 3.2rem;
  overflow: hidden;
  border-radius: 0.35rem;
  background: var(--ground);
}

.glimpse > img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}

.glimpse > span {
  opacity: 0;
}

.pin {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  padding: 0.1rem 0.1rem 0.1rem 0.4rem;
  border-radius: var(--radius);
}

.picked {
  background: var(--glow);
}

.name {
  display: grid;
  flex-basis: 0;
  align-content: center;
  min-width: 0;
  min-height: 1.625rem;
  line-height: 1.2;
}

.unshown {
  color: var(--private);
  font-style: italic;
}
</style>
