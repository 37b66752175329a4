/** The open campaign, with the names and numbers by which the screen knows people. */
import { defineStore } from 'pinia'
import { computed, shallowReactive, watch } from 'vue'
import { usesPools, usesRolls } from '../../../shared/game'
import type { Options } from '../../../shared/view/options'
import type { RollView } from '../../../shared/procedures/roll'
import type { CharacterView, GameView } from '../../../shared/view'
import { SHORTCUTS_BY_RULES } from '../../ui/keys/shortcuts'
import { useHost } from './host'

export const useTable = defineStore('table', () => {
  const host = useHost()

  /**
   * Valid only while a campaign is open. After closing, it keeps its values while the screen
   * unmounts.
   */
  const game = shallowReactive({} as GameView)

  // The view's unchanged parts keep their objects, so only what reads the others is redrawn.
  watch(
    () => host.view?.game,
    (next) => Object.assign(game, next),
    { flush: 'sync', immediate: true },
  )

  /** A player's position in this list gives their number key. */
  const seats = computed(() => game.players.filter(({ retired }) => !retired))

  /** Only the GM's view has options. */
  const options = computed(() => game.options as Options)

  /** Which halves of the rules the screens show. */
  const plays = computed(() => ({ pools: usesPools(game.rules), rolls: usesRolls(game.rules) }))

  /** Whether the table has a use for this key, or this kind of entry. */
  function isPlayed(name: string): boolean {
    const { pools, rolls } = plays.value
    return (
      (pools || !SHORTCUTS_BY_RULES.pools.includes(name)) &&
      (rolls || !SHORTCUTS_BY_RULES.rolls.includes(name))
    )
  }

  const roll = computed(() => rollOf(game.highlight))
  const isIdle = computed(() => {
    const { session, tool, challenge, rolls } = game
    return session !== null && !tool && !challenge && rolls.length === 0
  })

  /** With null, this gives the GM's characters. */
  function charactersOf(player: string | null): CharacterView[] {
    return game.characters.filter((each) => each.player === player && !each.retired)
  }

  function character(id: string | null): CharacterView | undefined {
    return game.characters.find((each) => each.id === id)
  }

  function rollOf(id: string | null): RollView | undefined {
    return game.rolls.find((each) => each.character === id)
  }

  function threadOptions(id: string): Options['threads'][number] | undefined {
    return options.value.threads.find((each) => each.id === id)
  }

  /** What the table is waiting for this player to do, if anything. */
  function awaitedFrom(id: string): string | undefined {
    return host.view?.awaited.find(({ player }) => player === id)?.to
  }

  function playerName(id: string): string {
    return game.players.find((each) => each.id === id)?.label ?? id
  }

  function characterName(id: string | null): string {
    return character(id)?.label ?? ''
  }

  return {
    game,
    seats,
    options,
    threadOptions,
    roll,
    isIdle,
    plays,
    isPlayed,
    charactersOf,
    character,
    rollOf,
    awaitedFrom,
    playerName,
    characterName,
  }
})
