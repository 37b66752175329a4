import '../../ui/styles/latin-fonts.css'
import '@fontsource-variable/alegreya/wght.css'
import '@fontsource-variable/alegreya/wght-italic.css'
import '@fontsource-variable/inter/wght.css'
import '../../ui/styles/theme.css'
import '../../ui/styles/base.css'
import '../../ui/styles/controls.css'
import '../../ui/styles/dice.css'
import '../../ui/styles/markdown'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppRoot from './AppRoot.vue'
import { connectBridge } from '../../client/bridge'
import { provideBridge } from '../../client/bridge/current'
import { listenForKeys } from '../../ui/keys/listen'
import { holdKeysUntilShown } from '../../ui/keys/type-ahead'
import { useHost } from '../../client/stores/host'
import { useTheme } from '../../client/stores/theme'

provideBridge(connectBridge())
const app = createApp(AppRoot).use(createPinia())
const host = useHost()
app.config.errorHandler = (error) => host.report(error)
addEventListener('error', (event) => host.report(event.error ?? event.message))
addEventListener('unhandledrejection', (event) => host.report(event.reason))
useTheme()
listenForKeys()
void holdKeysUntilShown(host.firstView)
app.mount('#app')
