import '@fontsource-variable/alegreya/wght.css'
import '../styles/theme.css'
import '../styles/base.css'
import '../styles/controls.css'
import '../styles/dice.css'
import './phone.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { provideBridge } from '../bridge/current'
import { guardClicks } from '../keys/clicks'
import { useHost } from '../stores/host'
import { phoneBridge } from './bridge'
import { keepInTouch } from './link'
import PhoneRoot from './PhoneRoot.vue'

provideBridge(phoneBridge)
const app = createApp(PhoneRoot).use(createPinia())
useHost()
guardClicks()
keepInTouch()
app.mount('#app')
