<script setup lang="ts">
import { ref } from 'vue'
import CharactersTab from './CharactersTab.vue'
import DialogFrame from './DialogFrame.vue'
import PlayersTab from './PlayersTab.vue'
import PoolsTab from './PoolsTab.vue'
import RulesTab from './RulesTab.vue'

const TABS = {
  Players: PlayersTab,
  Characters: CharactersTab,
  Pools: PoolsTab,
  'House rules': RulesTab,
}
const tab = ref<keyof typeof TABS>('Players')
</script>

<template>
  <DialogFrame title="The table" width="52rem">
    <div class="row">
      <button
        v-for="(_, name) in TABS"
        :key="name"
        type="button"
        class="button"
        :aria-pressed="tab === name"
        :data-answer="tab === name || undefined"
        @click="tab = name"
      >
        {{ name }}
      </button>
    </div>
    <div class="stack tab"><component :is="TABS[tab]" /></div>
  </DialogFrame>
</template>

<style scoped>
.tab {
  flex: none;
  min-height: min(28rem, 100vh - 12rem);
  padding-top: 0.4rem;
}
</style>
