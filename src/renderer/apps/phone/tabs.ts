/** The page that is shown. Story and World are one step of history, so that Back returns to Play. */
import { ref } from 'vue'

export const TABS = ['Play', 'Story', 'World'] as const
type Tab = (typeof TABS)[number]

function inHistory(): Tab {
  return TABS.find((each) => each === history.state) ?? 'Play'
}

// Each page opens at its top. Going back would scroll Play past a form that has just opened there.
history.scrollRestoration = 'manual'

export const tab = ref(inHistory())
addEventListener('popstate', () => (tab.value = inHistory()))

export function turnTo(next: Tab): void {
  if (next === tab.value) return
  if (next === 'Play') history.back()
  else if (tab.value === 'Play') history.pushState(next, '')
  else history.replaceState(next, '')
  tab.value = next
}
