<!-- What the GM has put up, or else the prompt, or else where the story stands. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { usesPools } from '../../../shared/game'
import { picturesIn } from '../../../shared/markdown'
import { runOn } from '../../../shared/prose'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import LatestEntry from '../../features/log/LatestEntry.vue'
import JoinCode from '../../features/phones/JoinCode.vue'
import { useFit } from '../../features/play/prompt/fit'
import MarkdownBody from '../../features/world/MarkdownBody.vue'
import RulesCard from '../../features/help/RulesCard.vue'
import PictureView from '../../features/world/PictureView.vue'
import TieChart from '../../features/world/TieChart.vue'
import DisplayPrompt from './DisplayPrompt.vue'
import DisplayRecap from './DisplayRecap.vue'

const host = useHost()
const { game } = useTable()
const stage = useTemplateRef<HTMLElement>('stage')
useFit(() => stage.value, 0.1)

const exhibit = computed(() => (game.stage.exhibit?.kind === 'join' ? null : game.stage.exhibit))
const recap = computed(() => {
  const told = exhibit.value?.kind === 'recap' ? exhibit.value.recap : game.stage.recap
  return told?.sections.length ? told : null
})
/** Bookkeeping is no news, and a scene heading is up already. */
const news = computed(() => {
  const { latest } = game
  return latest && latest.kind !== 'table' && latest.kind !== 'scene' ? latest : null
})
/** A reveal of it shows it already. */
const picture = computed(() => {
  const { picture: id, news: body } = game.stage
  return id && !picturesIn(body).includes(id) ? id : null
})
const title = computed(() => {
  if (!game.session) return 'Between sessions'
  const { opening, number } = game.session
  return (
    game.stage.scene ||
    (opening && usesPools(game.rules) ? 'The dice are dealt' : `Session ${number}`)
  )
})
const lists = computed(() =>
  [
    {
      name: 'New in the World',
      lines: game.stage.facts
        .filter((fact) => {
          const shown = news.value?.kind === 'reveal' ? news.value.details : [news.value?.fact]
          return !shown.some((text) => text && fact.endsWith(text))
        })
        .map(runOn),
    },
    {
      name: 'Open threads',
      lines: game.threads.map(({ title, text }) => (text ? `${title}: ${text}` : title)),
    },
  ].filter(({ lines }) => lines.length > 0),
)
</script>

<template>
  <div ref="stage" class="stage">
    <TieChart v-if="exhibit?.kind === 'map'" class="chart" :map="exhibit.map" />
    <div v-else class="sheet">
      <template v-if="host.view?.invitation">
        <h2>Scan to take a seat</h2>
        <JoinCode :invitation="host.view.invitation" />
      </template>
      <RulesCard v-else-if="exhibit?.kind === 'rules'" />
      <template v-else-if="exhibit?.kind === 'element'">
        <p class="over">{{ exhibit.over }}</p>
        <h2 v-if="exhibit.name">{{ exhibit.name }}</h2>
        <MarkdownBody :body="exhibit.body" :name="exhibit.name" class="fact" />
      </template>
      <template v-else-if="exhibit?.kind === 'entry'">
        <p class="over">Session {{ exhibit.entry.session }}</p>
        <h2 class="headline">{{ exhibit.entry.headline }}</h2>
        <LatestEntry :entry="exhibit.entry" />
      </template>
      <DisplayPrompt v-else-if="!exhibit && game.openTitles.length > 0" />
      <DisplayRecap v-else-if="recap" :recap="recap" />
      <template v-else>
        <template v-if="news">
          <p v-if="game.stage.scene" class="written scene">{{ game.stage.scene }}</p>
          <p v-else class="over">Session {{ game.sessions }}</p>
          <h2 class="headline">{{ news.headline }}</h2>
          <LatestEntry :entry="news" :body="game.stage.news" />
        </template>
        <template v-else>
          <p v-if="game.session && title !== `Session ${game.sessions}`" class="over">
            Session {{ game.sessions }}
          </p>
          <h2 :class="{ set: game.stage.scene }">{{ title }}</h2>
        </template>
        <PictureView
          v-if="picture"
          :id="picture"
          size="screen"
          :name="game.stage.scene"
          class="setting"
          :class="{ small: news }"
        />
        <div v-else-if="lists.length > 0" class="lists">
          <section v-for="{ name, lines } in lists" :key="name">
            <h3 class="over">{{ name }}</h3>
            <p v-for="(line, at) in lines.slice(0, 4)" :key="at" class="written">
              {{ line.length > 300 ? `${line.slice(0, 280)}…` : line }}
            </p>
            <p v-if="lines.length > 4" class="soft">and {{ lines.length - 4 }} more</p>
          </section>
        </div>
      </template>
    </div>
  </div>
</template>

<style scoped>
.setting {
  align-self: center;
  justify-self: center;
  max-width: 100%;
  max-height: 60vmin;
  object-fit: contain;
}

.setting.small {
  max-height: 30vmin;
}

.stage {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: safe center;
  min-height: 0;
  overflow: hidden;
}

.sheet {
  display: flex;
  flex: none;
  flex-direction: column;
  justify-content: center;
  gap: 0.7em;
  font-size: calc(1em * var(--zoom, 1));
}

[data-crowded] .sheet {
  gap: 0.35em;
}

.chart {
  flex: 1;
}

.stage :deep(.over) {
  color: var(--brass);
  font-size: 0.9em;
}

.stage :deep(h2) {
  font-size: 2.3em;
  text-wrap: balance;
}

.stage .headline {
  font-size: 1.8em;
}

.stage :deep(.chip) {
  font-size: 0.85em;
}

.scene,
.set {
  color: var(--brass);
  font-size: 1.4em;
  font-style: italic;
}

.fact {
  align-self: center;
  max-width: 100%;
  font-size: 1.5em;
}

.fact :deep(img) {
  max-height: 10em;
}

.lists {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 1.5em;
  margin-top: 0.6em;
  padding-top: 0.7em;
  border-top: 1px solid var(--line);
  text-align: start;
}

.lists .over {
  font-size: 0.7em;
}

.lists .written {
  margin-top: 0.25em;
  font-size: 1.05em;
  white-space: normal;
}
</style>
