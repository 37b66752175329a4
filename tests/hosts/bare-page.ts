// A page with nothing on it but the bridge, so that the hosts' tests hold whatever the screens do.
import { reactive } from 'vue'
import { connectBridge } from '../../src/renderer/client/bridge'

const bridge = connectBridge()
const heard = { views: [] as unknown[], menu: [] as unknown[], lost: [] as unknown[] }
bridge.onView((view) => heard.views.push(view))
bridge.native?.onMenu((action) => heard.menu.push(action))
bridge.onLost((reason) => heard.lost.push(reason))
Object.assign(window, { bridge, heard, reactive })
void bridge.request('view', {})
