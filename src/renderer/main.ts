import '@fontsource-variable/alegreya/wght.css'
import '@fontsource-variable/alegreya/wght-italic.css'
import '@fontsource-variable/inter/wght.css'
import './styles/theme.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/dice.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppRoot from './AppRoot.vue'
import { connectBridge } from './bridge'
import { provideBridge } from './bridge/current'
import { listenForKeys } from './keys/listen'
import { useHost } from './stores/host'
import { useTheme } from './stores/theme'

provideBridge(connectBridge())
const app = createApp(AppRoot).use(createPinia())
const host = useHost()
app.config.errorHandler = (error) => host.report(error)
addEventListener('error', (event) => host.report(event.error ?? event.message))
addEventListener('unhandledrejection', (event) => host.report(event.reason))
useTheme()
listenForKeys()
app.mount('#app')
