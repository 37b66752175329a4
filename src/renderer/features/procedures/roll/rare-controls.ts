import { defineStore } from 'pinia'
import { ref } from 'vue'

/** Whether a roll shows the controls that are seldom wanted. Once asked for, they stay for the next. */
export const useRareControls = defineStore('rareControls', () => ({ areShown: ref(false) }))
