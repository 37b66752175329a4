<!-- An element's facts, or a character's sheet, and what the GM can do about them. -->
<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed, ref } from 'vue'
import { listOf } from '../../../shared/words'
import type { WikiPage } from '../../../shared/world'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { invite } from '../procedures/invite/flow'
import { propose } from '../procedures/proposal/flow'
import { useDialogs } from '../../client/stores/dialogs'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import EntryCard from '../log/EntryCard.vue'
import { begin } from '../play/threads/flow'
import FactLine from './FactLine.vue'
import { kindOf, titleOf } from './wording'

const props = defineProps<{ page: WikiPage }>()
const host = useHost()
const table = useTable()
const { show } = useDialogs()
const unfolded = ref(false)

const about = computed(() => props.page.about)
const element = computed(() => props.page.element)
const aliases = computed(() =>
  (element.value?.aliases ?? []).filter((each) => !props.page.secretNames.includes(each)),
)
const playable = computed(
  () => table.game.session && table.plays.pools && !about.value.secret && !about.value.retired,
)
const traits = computed(() => {
  const sheet = element.value ? undefined : table.character(about.value.id)
  return [
    sheet?.attributes.map(({ name, rating }) => `${name} ${rating}`),
    sheet?.skills.map(({ name }) => name),
  ].flatMap((each) => each?.join(' · ') || [])
})

function reveal(): void {
  const { is, id, secret } = about.value
  const facts = element.value?.facts.filter((fact) => !fact.secret).map(({ text }) => text) ?? []
  const [lines, names] = secret ? [facts, element.value?.aliases] : [[], props.page.secretNames]
  show({ name: 'reveal', what: { [is]: id }, title: about.value.name, lines, aliases: names })
}
</script>

<template>
  <section class="page" :class="{ hush: about.secret }" :aria-label="titleOf(about)">
    <header>
      <p class="over">
        {{
          [kindOf(about), about.secret && 'Secret', about.retired && 'Retired']
            .filter(Boolean)
            .join(' · ')
        }}
      </p>
      <h2 :class="{ soft: !about.name }">{{ about.name || 'No name yet' }}</h2>
      <p v-if="aliases.length > 0" class="soft">Also {{ listOf(aliases) }}</p>
      <p v-if="page.secretNames.length > 0" class="soft">Secretly {{ listOf(page.secretNames) }}</p>
    </header>
    <div class="stack scroller" tabindex="0" role="group" aria-label="Facts">
      <template v-if="element">
        <FactLine
          v-for="fact in element.facts"
          :key="fact.entry"
          :fact="fact"
          :page="page"
          :element="element"
        />
        <button
          type="button"
          class="button small quiet soft history"
          :aria-expanded="unfolded"
          @click="unfolded = !unfolded"
        >
          History ({{ element.history.length }})
        </button>
        <div v-if="unfolded">
          <EntryCard v-for="entry in element.history" :key="entry.id" :entry="entry" />
        </div>
      </template>
      <template v-else>
        <p v-for="line in [about.excerpt, ...traits]" :key="line" class="written">{{ line }}</p>
      </template>
    </div>
    <div class="row small">
      <button
        v-if="(about.secret || page.secretNames.length > 0) && !about.retired"
        type="button"
        class="button small primary"
        @click="reveal"
      >
        <Eye :size="14" /> {{ about.secret ? 'Reveal' : 'Reveal the name' }}
      </button>
      <template v-if="element">
        <template v-if="!about.retired">
          <KeyButton shortcut="establish" class="small" @press="show({ name: 'fact', onto: about })"
            >Add a fact</KeyButton
          >
          <KeyButton
            shortcut="secret"
            class="small"
            @press="show({ name: 'fact', onto: about, secret: true })"
            >Add a secret</KeyButton
          >
        </template>
        <KeyButton
          shortcut="editElement"
          class="small"
          @press="show({ name: 'element', page, element })"
          >{{ about.name ? 'Edit' : 'Name or edit' }}</KeyButton
        >
        <button type="button" class="button small" @click="show({ name: 'merge', from: about })">
          Merge…
        </button>
        <button
          v-if="host.view?.display.open && !about.secret"
          type="button"
          class="button small"
          @click="host.change('exhibit', { kind: 'element', id: about.id })"
        >
          Show the table
        </button>
      </template>
    </div>
    <div v-if="element && playable" class="row small">
      <span class="soft">A player:</span>
      <KeyButton
        shortcut="propose"
        class="small"
        @press="begin('propose', 'Proposal', () => propose(about))"
        >Proposes a fact</KeyButton
      >
      <button
        type="button"
        class="button small"
        @click="begin('propose', 'Proposal', () => propose(about, page.rewordable))"
      >
        Proposes a rewording
      </button>
      <KeyButton
        shortcut="invite"
        class="small"
        @press="begin('invite', 'Invite', () => invite(about))"
        >Asks about it</KeyButton
      >
    </div>
  </section>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
  min-height: 0;
  padding: 1rem clamp(0.8rem, 4%, 1.6rem) 0.8rem;
  border: 1px solid var(--line);
  border-radius: 0.9rem;
  background: radial-gradient(ellipse at 50% 10%, var(--lamp), transparent 75%) var(--felt);
}

.hush {
  border: 1px dashed var(--edge);
}

header {
  padding-bottom: 0.6rem;
  border-bottom: 1px solid var(--line);
}

.over {
  color: var(--brass);
}

h2 {
  font-size: 1.875rem;
}

.scroller {
  flex: 1;
  min-height: 3rem;
  padding-top: 0.3rem;
  overflow-y: auto;
}

.history {
  align-self: start;
}
</style>
