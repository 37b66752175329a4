<!-- The buttons and the hint under an open picture. -->
<script setup lang="ts">
import { Crop, MapPin, Undo2, Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isSameFrame, WHOLE, type Frame, type GmPicture } from '../../../../shared/world/maps'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useShortcut } from '../../../ui/keys/use-shortcut'
import { isOnTheTv, showFact, takePictureDown } from '../../world/show/show-fact'
import MarkButtons from './MarkButtons.vue'
import { findMap, putUp } from '../actions'
import { PARTY, type Tools } from './use-tools'

const props = defineProps<{ whole: GmPicture; tools: Tools; isZoomed: boolean }>()
const host = useHost()
const { game } = useTable()
const { tool, picked, reset, pick, aim, place, frame } = props.tools
const keepsUp = ref(false)
const isMap = computed(() => findMap(props.whole.picture) !== undefined)
const asWhole = computed(() => props.whole.parts.find((part) => isSameFrame(part.frame, WHOLE)))
const isUp = computed(() => (isMap.value ? asWhole.value?.isUp : isOnTheTv(props.whole.picture)))
const isPartlyShown = computed(() => props.whole.parts.length > 0 && !asWhole.value)
const pin = computed(() => props.whole.pins.find(({ id }) => id === picked.value))
const isPartyPicked = computed(() => picked.value === PARTY && props.whole.party !== null)

/** The question to ask before showing the whole picture, or empty if none is needed. */
const confirmation = computed(() => {
  const { fact, gmOnly } = props.whole
  if (asWhole.value || (fact?.state === 'shown' && !gmOnly)) return ''
  if (isPartlyShown.value) return 'The table has had only a part so far. Show all of it?'
  if (props.isZoomed) return 'The table would get all of it, and not just what is in view.'
  const staysUp = isMap.value || keepsUp.value
  return gmOnly && staysUp ? 'This is GM only. Show it anyway?' : ''
})

async function show(part?: Frame): Promise<void> {
  const { whole } = props
  const isGmOnly = whole.gmOnly && whole.parts.length === 0
  const warning = 'This picture is GM only. To show this part anyway, choose Show this part again.'
  if (part && isGmOnly && !useMessages().warnOrConfirm(warning)) return
  if (part || isMap.value || keepsUp.value) {
    if (!(await putUp(whole, part))) return
  } else if (whole.fact) await showFact(whole.fact, whole.picture)
  else await host.change('exhibit', { kind: 'picture', id: whole.picture })
  reset()
}

async function showWhole(): Promise<void> {
  if (confirmation.value) tool.value = { is: 'asking' }
  else await show()
}

async function showPin(id: string): Promise<void> {
  if (await host.play({ type: 'showPin', pin: id })) pick(id)
}

useShortcut('redo', () => host.play({ type: 'redo' }))
</script>

<template>
  <div class="row bar">
    <template v-if="tool.is === 'aiming' || tool.is === 'naming'">
      <p class="grow hint" role="status">
        <template v-if="tool.is === 'naming'">Pick the pin’s page, or name a new one.</template>
        <template v-else>Click the place, or move there with the arrows.</template>
      </p>
      <KeyButton key="aim-cancel" shortcut="cancel" @press="reset">Cancel</KeyButton>
      <KeyButton v-if="tool.is === 'aiming'" shortcut="accept" class="primary" @press="place"
        >Put it here</KeyButton
      >
    </template>
    <template v-else-if="tool.is === 'framing'">
      <p class="grow hint" role="status">
        Drag out the part to show. Arrows move the frame, and with Shift they size it.
      </p>
      <KeyButton shortcut="cancel" @press="reset">Cancel</KeyButton>
      <KeyButton shortcut="accept" settles class="primary" @press="show(tool.frame)"
        >Show this part</KeyButton
      >
    </template>
    <template v-else-if="tool.is === 'asking'">
      <p class="grow few-lines problem" role="status">{{ confirmation }}</p>
      <KeyButton shortcut="cancel" @press="reset">Cancel</KeyButton>
      <KeyButton shortcut="framePart" @press="frame">Frame a part</KeyButton>
      <KeyButton shortcut="accept" settles class="primary" @press="show()"
        >Show all of it</KeyButton
      >
    </template>
    <template v-else-if="tool.is === 'askingPin' && pin && !pin.shown">
      <p class="grow few-lines problem" role="alert">
        The table lacks this part of the map, but would learn of “{{ pin.shownAs || 'No name' }}” at
        once.
      </p>
      <KeyButton shortcut="cancel" @press="pick(pin.id)">Not yet</KeyButton>
      <KeyButton shortcut="accept" settles class="primary" @press="showPin(pin.id)"
        >Show it anyway</KeyButton
      >
    </template>
    <template v-else>
      <KeyButton shortcut="addPin" @press="aim()"><MapPin :size="15" /> Add a pin</KeyButton>
      <KeyButton shortcut="placeParty" @press="aim(PARTY)"
        ><Users :size="15" /> The party is here</KeyButton
      >
      <KeyButton
        shortcut="undo"
        capless
        data-repeats
        class="quiet"
        :disabled="!game.undo"
        :aria-label="`Undo: ${game.undo ?? 'nothing'}`"
        :title="game.undo && `Undo: ${game.undo}`"
        @press="host.play({ type: 'undo' })"
        ><Undo2 :size="16"
      /></KeyButton>
      <MarkButtons v-if="pin || isPartyPicked" :whole="whole" :pin="pin" :tools="tools" />
      <template v-else>
        <span class="grow" />
        <label
          v-if="!isMap"
          class="check"
          title="It stays on the table display through rolls and Proposals"
          ><input v-model="keepsUp" type="checkbox" /> Keep it up as a map</label
        >
        <KeyButton shortcut="framePart" :class="{ primary: isPartlyShown }" @press="frame"
          ><Crop :size="15" /> Frame a part</KeyButton
        >
        <KeyButton v-if="isUp" shortcut="showPicture" @press="takePictureDown(whole.picture)"
          >Take it down</KeyButton
        >
        <KeyButton
          v-else
          shortcut="showPicture"
          :class="{ primary: !isPartlyShown }"
          @press="showWhole"
          >Show all of it</KeyButton
        >
      </template>
    </template>
  </div>
</template>

<style scoped>
.bar {
  grid-column: 1 / -1;
  min-height: 2rem;
}

.hint {
  font-weight: 500;
}

.check {
  margin-inline-end: 0.5rem;
}
</style>
