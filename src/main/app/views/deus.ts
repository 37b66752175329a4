import { DEUS_CHOICES } from '../../../shared/game'
import type { DeusView } from '../../../shared/procedures/deus'
import type { Payload } from '../../../shared/requests'
import { ok, type Result } from '../../../shared/result'
import { changesIn } from '../../engine/ledger'
import { deusChance, deusEffect, lateAmendment } from '../../engine/procedures/deus'
import { findTarget, targetCharacter, targetThrow } from '../../engine/procedures/deus-target'
import type { Deus, LogIndex, Playing } from '../../engine/types'
import { tellChanges } from '../../log/changes'
import type { ToolScene } from './tool'

export function deusView({ state, story, open }: ToolScene, deus: Deus): DeusView {
  const { kind, count, subtract, target } = deus
  const effect = open.waiting ? null : deusEffect(state, deus)
  const thrown = targetThrow(state, target)
  const amendment = effect && lateAmendment(state, deus, '', story)
  const settling = amendment?.ok ? tellChanges(state, changesIn(amendment.value), true) : []
  return {
    ...open,
    kind,
    count,
    subtract,
    narration: deus.narration ?? '',
    cost: [...open.cost, ...settling],
    character: targetCharacter(target),
    outside: 'outside' in target ? target.outside : null,
    late: 'accepted' in target,
    stepped: thrown?.pressure === 'step' && thrown.d6.length > 0,
    overruled: Boolean(effect?.read && effect.read !== open.outcome),
    shift: effect && {
      total: effect.shift,
      from: effect.values[0],
      to: effect.values[1],
      rung: effect.rungs?.[1] ?? null,
    },
  }
}

export function deusOdds(
  state: Playing,
  log: LogIndex,
  asked: Payload<'deusOdds'>,
): Result<number[]> {
  const target = findTarget(state, asked, log)
  if (!target.ok) return target
  const push = { target: target.value, subtract: asked.subtract }
  const length = Math.min(state.session.collective, DEUS_CHOICES)
  return ok(Array.from({ length }, (_, at) => deusChance(state, push, at + 1) ?? 0))
}
