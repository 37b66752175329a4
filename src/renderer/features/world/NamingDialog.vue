<!-- One pass through the nameless elements: a name, or the one offered, and Enter. -->
<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { filingsFor, offeredName } from '../../../shared/filing'
import { LIMITS } from '../../../shared/game'
import type { Listed } from '../../../shared/world'
import { useDialogs } from '../../client/stores/dialogs'
import { useDrafts } from '../../client/stores/drafts'
import { useHost } from '../../client/stores/host'
import { useWorld } from '../../client/stores/world'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { holdKeysDuring } from '../../ui/keys/type-ahead'
import DialogFrame from '../asking/DialogFrame.vue'
import { merging } from './namesakes'
import { kindOf } from './wording'

const host = useHost()
const world = useWorld()
const drafts = useDrafts()
const box = useTemplateRef<HTMLInputElement>('box')
const queue = shallowRef<Listed[]>([])
const place = ref(0)
const name = ref('')
const isShown = ref(true)
const current = computed(() => queue.value[place.value])
const draft = (): string => `naming:${current.value?.id}`

/** A name that the World has already means that the two are one. */
const namesake = computed(() => world.namesake(name.value))
const action = computed(() => (!name.value.trim() ? 'Skip' : namesake.value ? 'Merge' : 'Name it'))

watch(current, async (element) => {
  if (!element) return useDialogs().close()
  const [likeliest] = filingsFor(element.excerpt, { finder: world.filer, fits: () => true })
  const offered = likeliest?.element?.name || likeliest?.name || offeredName(element.excerpt)?.name
  name.value = drafts.get(draft()) ?? offered ?? ''
  await nextTick()
  box.value?.select()
})

// Oldest first, so that a name is there by the time that later facts repeat it.
void host.lookUp('elements', { only: 'nameless', limit: 2000 }).then((found) => {
  queue.value = found?.listed.toReversed() ?? []
})

async function next(): Promise<void> {
  const { value: element } = current
  if (!element) return
  if (name.value.trim()) {
    const shownAs = isShown.value && !element.secret ? null : undefined
    const played = await host.play(
      namesake.value
        ? merging(element, namesake.value)
        : { type: 'editElement', element: element.id, name: name.value, shownAs },
    )
    if (!played) return
    await holdKeysDuring(world.refresh())
  }
  drafts.set(draft(), null)
  if (current.value === element) place.value++
}
</script>

<template>
  <DialogFrame title="Name the nameless" width="40rem">
    <p class="over">{{ current && `${place + 1} of ${queue.length} · ${kindOf(current)}` }}</p>
    <p class="written said">{{ current?.excerpt || 'Not written down yet.' }}</p>
    <label class="labelled">
      Its name
      <input
        ref="box"
        v-model="name"
        class="field"
        data-answer
        autocomplete="off"
        :maxlength="LIMITS.name"
        @input="drafts.set(draft(), name)"
        @keydown.enter.prevent="next"
        @keydown.down.prevent="place++"
      />
    </label>
    <p class="soft" role="status">
      {{
        namesake
          ? `The World has ${namesake.name} already, so this becomes a fact about it.`
          : 'Type over the offer. The name of another page merges the two.'
      }}
    </p>
    <template #keys>
      <label v-if="current && !current.secret && !namesake" class="check"><input v-model="isShown" type="checkbox" /> Show the table</label>
      <button type="button" class="button" @click="place++">
        <kbd aria-hidden="true">↓</kbd> Leave it nameless
      </button>
      <KeyButton shortcut="accept" class="primary" @press="next">{{ action }}</KeyButton>
    </template>
  </DialogFrame>
</template>

<style scoped>
.said {
  min-height: 4lh;
  font-size: 1.25rem;
}
</style>
