<!-- "Previously…" as a storyboard: a panel for each scene. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Recap, RecapScene } from '../../../../shared/log'
import SceneArt from '../../../features/log/recap/SceneArt.vue'
import ScenePeople from '../../../features/log/recap/ScenePeople.vue'

const props = defineProps<{ recap: Recap }>()
const MAX_PER_ROW = 4

const rows = computed(() => Math.ceil(props.recap.scenes.length / MAX_PER_ROW))
/** A session with no scenes to show may still have a few lines of recap. */
const lead = computed(() => {
  const { summary, scenes, sections } = props.recap
  return summary || (scenes.length === 0 ? sections[0]?.lines.slice(0, 3).join(' ') : '')
})

function isWhereWeLeftOff(scene: RecapScene): boolean {
  return scene === props.recap.scenes.at(-1) && scene.highlights.length === 0
}
</script>

<template>
  <div class="recap">
    <header>
      <h2>Previously…</h2>
      <p class="session" dir="auto">{{ recap.title || `Session ${recap.session}` }}</p>
    </header>
    <p v-if="lead" class="lead" dir="auto">{{ lead }}</p>
    <ol
      v-if="rows > 0"
      :class="{ crowded: rows > 1, alone: recap.scenes.length === 1 }"
      :style="{ '--columns': Math.ceil(recap.scenes.length / rows) }"
    >
      <li v-for="(scene, place) in recap.scenes" :key="place" :class="{ bare: !scene.picture }">
        <SceneArt v-if="scene.picture" :id="scene.picture" size="page" class="art" />
        <div class="words">
          <ScenePeople :people="scene.people" class="people" />
          <p v-if="isWhereWeLeftOff(scene)" class="over">Where we left off</p>
          <h3 v-if="scene.title" dir="auto">{{ scene.title }}</h3>
          <p v-for="(line, at) in scene.highlights" :key="at" dir="auto">{{ line }}</p>
        </div>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.recap {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  font-family: var(--serif);
  line-height: 1.22;
  text-align: center;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: center;
  gap: 0 0.7em;
}

.recap h2 {
  font-size: 2em;
  line-height: 1.1;
}

.session {
  color: var(--brass);
  font-size: 1.4em;
  font-style: italic;
}

.lead {
  align-self: center;
  max-width: 40em;
  font-size: 1.15em;
  text-wrap: balance;
}

ol {
  --gap: 0.7em;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--gap);
  margin-top: 0.2em;
}

li {
  display: flex;
  flex-direction: column;
  width: calc((100% - (var(--columns) - 1) * var(--gap)) / var(--columns) - 1px);
  border: 1px solid color-mix(in srgb, var(--brass) 45%, transparent);
  border-radius: 0.6em;
  background: color-mix(in srgb, var(--felt) 88%, transparent);
}

.art {
  flex: none;
  height: 7em;
  border-radius: 0.55em 0.55em 0 0;
}

.words {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.3em;
  padding: 0.7em 0.8em;
  text-wrap: pretty;
}

ol:has(.art) .bare .words,
.bare .words:not(:has(.people)) {
  justify-content: center;
}

.people {
  --badge: 2.3em;
  justify-content: center;
}

/* The badges overlap the picture's lower edge. */
.art + .words .people {
  margin-top: -2em;
}

h3 {
  color: var(--brass);
  font-size: 1.25em;
  font-style: italic;
  line-height: 1.1;
  text-wrap: balance;
}

.words p {
  font-size: 1.05em;
}

.words .over {
  font-size: 0.7em;
}

/* With two rows, or with only one scene, the art goes beside the text and not above it. */
@container (orientation: landscape) {
  :is(.crowded, .alone) li {
    flex-direction: row;
  }

  :is(.crowded, .alone) .art {
    width: 34%;
    height: auto;
    border-radius: 0.55em 0 0 0.55em;
  }

  :is(.crowded, .alone) .words {
    justify-content: center;
  }

  :is(.crowded, .alone) .art + .words .people {
    margin-top: 0;
  }

  .crowded .people {
    --badge: 1.6em;
  }

  .crowded .words {
    gap: 0.2em;
    padding: 0.5em 0.6em;
    font-size: 0.9em;
  }

  .alone .art {
    width: 45%;
    min-height: 12em;
  }

  .alone .words {
    gap: 0.5em;
  }

  .alone .bare {
    max-width: 36em;
  }
}

@container (orientation: portrait) {
  li {
    width: 100%;
  }

  .crowded li {
    width: calc((100% - var(--gap)) / 2 - 1px);
  }

  .crowded .art {
    height: 5.5em;
  }
}
</style>
