<!-- The buttons for the selected pin or, with no `pin`, for the party's marker. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { GmPicture, GmPin } from '../../../../shared/world/maps'
import { useDialogs } from '../../../client/stores/dialogs'
import { useHost } from '../../../client/stores/host'
import { useWorld } from '../../../client/stores/world'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useShortcut } from '../../../ui/keys/use-shortcut'
import { isOnAPart } from '../actions'
import type { Tools } from './use-tools'

const props = defineProps<{ whole: GmPicture; pin?: GmPin; tools: Tools }>()
const host = useHost()

const status = computed(() => {
  const { pin, whole } = props
  const isSeen = isOnAPart(whole, pin ?? whole.party)
  if (!pin) {
    return isSeen
      ? 'The table sees the party here.'
      : 'The table does not have this part of the map.'
  }
  const name = pin.shownAs || 'No name'
  if (!pin.shown) {
    return isSeen
      ? `Not shown. The table would get “${name}”.`
      : `Not shown. The table would get “${name}”, but not where it is.`
  }
  return isSeen
    ? `The table has it as “${name}”.`
    : `The table knows of “${name}”, but not where it is.`
})

function openPage(pageId: string): void {
  useDialogs().close()
  useWorld().show({ is: 'element', id: pageId })
}

async function remove(): Promise<void> {
  const { pin, tools } = props
  if (await host.play(pin ? { type: 'removePin', pin: pin.id } : { type: 'removeParty' }))
    tools.reset()
}

useShortcut('cancel', () => props.tools.reset())
useShortcut('framePart', () => props.tools.frame())
</script>

<template>
  <p class="grow one-line soft standing" role="status" :title="status">{{ status }}</p>
  <KeyButton shortcut="removeMark" class="quiet" @press="remove">Remove</KeyButton>
  <template v-if="pin">
    <KeyButton shortcut="movePin" class="quiet" @press="tools.aim(pin.id)">Move</KeyButton>
    <KeyButton shortcut="pinsPage" class="quiet" @press="openPage(pin.element)"
      >Open its page</KeyButton
    >
    <KeyButton shortcut="showPin" :class="{ primary: !pin.shown }" @press="tools.togglePin(pin)">{{
      pin.shown ? 'Hide the pin' : 'Show the pin'
    }}</KeyButton>
  </template>
</template>

<style scoped>
.standing {
  min-width: min(14rem, 100%);
  padding-inline: 0.4rem;
  text-align: end;
}
</style>
