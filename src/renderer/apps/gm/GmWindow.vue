<script setup lang="ts">
import type { MenuAction } from '../../../shared/requests/bridge'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { useMessages } from '../../client/stores/messages'
import NewsToast from '../../features/common/NewsToast.vue'
import StartScreen from '../../features/library/StartScreen.vue'
import { useUndo } from '../../features/play/undo'
import { hasNothingToUndo, wasTypedIn } from '../../ui/keys/field-undo'
import { isEditor } from '../../ui/keys/stroke'
import { playKey } from '../../ui/keys/type-ahead'
import { onKeyWarning } from '../../ui/keys/warning'
import DialogHost from './DialogHost.vue'
import GameScreen from './GameScreen.vue'
import { preload } from './lazy'
import ThemeButton from './ThemeButton.vue'

const host = useHost()
const dialogs = useDialogs()
const steps = useUndo()

/** Returns false if the undo or redo is the game's, and not the focused field's. */
function undoInField(action: 'undo' | 'redo'): boolean {
  const field = document.activeElement
  if (isEditor(field)) {
    const inputType = action === 'undo' ? 'historyUndo' : 'historyRedo'
    field?.dispatchEvent(new InputEvent('beforeinput', { inputType }))
    return true
  }
  if (!wasTypedIn(field)) return false
  if (action === 'redo' || !hasNothingToUndo(field)) document.execCommand(action)
  return true
}

function runMenuAction(action: MenuAction): unknown {
  if (action === 'keys' || action === 'tray') return dialogs.show({ name: action })
  const isStep = action === 'undo' || action === 'redo'
  if (isStep && undoInField(action)) return
  const id = host.view?.game?.id
  if (action === 'library') return host.change('closeCampaign', {})
  if (!id) return useMessages().notify('Open a campaign first.')
  if (isStep) return steps[action]()
  if (action === 'export') return dialogs.show({ name: 'export' })
  return host.saveFile({ kind: action === 'saveCopy' ? 'copy' : 'cleanCopy', id })
}
preload()
onKeyWarning(useMessages().refuse)
host.native?.onMenu(runMenuAction)
host.native?.onKey((key) =>
  playKey(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true })),
)
</script>

<template>
  <div class="window">
    <p v-if="host.lost || host.view?.game?.readOnly" class="banner" role="alert">
      {{ host.lost ?? host.view?.game?.readOnly }}
    </p>
    <GameScreen v-if="host.view?.game" :key="host.view.game.sitting" />
    <StartScreen v-else><ThemeButton /></StartScreen>
    <DialogHost />
    <NewsToast v-if="!dialogs.open && !dialogs.isFinding" />
  </div>
</template>

<style scoped>
.window {
  display: flex;
  flex-direction: column;
  height: 100vh;
}

.banner {
  padding: 0.4rem 1rem;
  background: var(--pressure);
  color: #fff;
  font-weight: 550;
  text-align: center;
}

@media (width < 66rem), (height < 34rem) {
  .window {
    height: auto;
  }
}
</style>
