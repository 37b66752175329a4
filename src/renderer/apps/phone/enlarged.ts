/** The picture that fills the screen, if one does. */
import { ref } from 'vue'

export const enlarged = ref<string | null>(null)
