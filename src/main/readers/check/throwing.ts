/** The clauses that need three throws. The first is left unacknowledged until its age tops out. */
import { isDeepStrictEqual } from 'node:util'
import { diceText, encode, MAX_AGE, nextSeq } from '../../../../firmware-protocol/codec'
import type { Clause } from './clauses'
import { offer } from './linking'
import { ANSWER_MS, type HeardRoll, type Probe } from './probe'

export const STEPS = {
  first: 'Throw a die or two.',
  second: 'Throw again, straight away. The check then takes ten seconds.',
  third: 'Throw once more.',
  nothing: 'No throw came.',
}
/** Tenths of a second by which an age may be off, for delays on the line. */
const AGE_SLACK = 7

export async function checkThrowing(
  probe: Probe,
  waitMs: number,
  say: (step: string) => void,
): Promise<void> {
  async function awaitRoll(find: () => HeardRoll | undefined): Promise<HeardRoll | undefined> {
    const roll = await probe.until(find, waitMs, true)
    if (!roll && !probe.unplugged) say(STEPS.nothing)
    return roll
  }

  const { link, from } = await relink(probe)
  say(STEPS.first)
  const first = await awaitRoll(() => probe.rolls(from)[0])
  if (!first) return
  judgeNumbering(probe, first, link, 1)
  say(STEPS.second)
  if (!(await checkHolding(probe, first, link, from))) return

  const acked = await checkAck(probe, first)
  if (!acked) return
  const second = await awaitRoll(() => probe.rolls(acked.from).find((r) => r.seq !== first.seq))
  if (!second) return
  judgeNumbering(probe, second, link, nextSeq(first.seq))
  // One thrown only after the ACK shows nothing about the queue.
  if (second.type === 'ROLL' && second.at - second.age * 100 < acked.at - 100) {
    probe.findings.judge('queue', true, '')
  }

  const next = await relink(probe)
  await probe.pause(ANSWER_MS)
  const stale = probe.rolls(next.from).some((roll) => {
    const old = roll.type === 'ROLL' && roll.at - roll.age * 100 < next.at - 200
    return old || roll.link === link
  })
  if (!probe.findings.judge('relink', !stale, 'A throw from before a new LINK came after it.'))
    return
  say(STEPS.third)
  const third = await awaitRoll(() => probe.rolls(next.from)[0])
  if (!third) return
  judgeNumbering(probe, third, next.link, 1)
  await checkAck(probe, third)
}

/** `from` is the place in `heard` just after the echo. */
async function relink(probe: Probe): Promise<{ link: string; from: number; at: number }> {
  const link = probe.newLink()
  const at = performance.now()
  const echo = await probe.ask(offer(link), link)
  probe.findings.judge('link', echo !== undefined, `LINK ${link} had no answer.`)
  return { link, at, from: echo ? probe.heard.indexOf(echo) + 1 : probe.heard.length }
}

function judgeNumbering(probe: Probe, roll: HeardRoll, link: string, seq: number): void {
  probe.findings.judge('roll', roll.link === link, `On link ${link}, a ROLL gave ${roll.link}.`)
  probe.findings.judge(
    'seq',
    roll.seq === seq,
    `Throw ${seq} of a link had the number ${roll.seq}.`,
  )
}

/** False if the tray let go of the throw. */
async function checkHolding(
  probe: Probe,
  first: HeardRoll,
  link: string,
  from: number,
): Promise<boolean> {
  const { findings } = probe
  const copies = (since: number): HeardRoll[] =>
    probe.rolls(since).filter(({ seq }) => seq === first.seq)

  async function holds(clause: Clause, sent: string, otherwise: string): Promise<boolean> {
    probe.write(sent)
    await probe.pause(ANSWER_MS / 2)
    const since = probe.heard.length
    const copy = await probe.until(() => copies(since)[0], 2 * ANSWER_MS, true)
    return findings.judge(clause, copy !== undefined, otherwise)
  }

  await probe.pause(2000, true)
  const count = copies(from).length
  findings.judge('resend', count >= 5 && count <= 14, `Copies in 2 s: ${count}, not about 9.`)
  const jumped = probe.rolls(from).find(({ seq }) => seq !== first.seq)
  if (jumped) {
    findings.judge('queue', false, `Number ${jumped.seq} came before ${first.seq} had its ACK.`)
  }
  if (count < 2 || jumped) return false

  const otherLink = encode({ type: 'ACK', link: probe.newLink(), seq: first.seq })
  const otherSeq = encode({ type: 'ACK', link, seq: nextSeq(first.seq) })
  const held =
    (await holds('ack-match', otherLink, 'An ACK for another link stopped the ROLL.')) &&
    (await holds('ack-match', otherSeq, 'An ACK for another number stopped the ROLL.')) &&
    (await holds('same-link', offer(link), 'A repeated LINK stopped the ROLL.'))
  if (!held) return false

  await probe.pause(first.at + (MAX_AGE + AGE_SLACK) * 100 - performance.now(), true)
  if (!(await holds('resend', '', 'It gave up on a ROLL that had no ACK.'))) return false
  if (copies(from).length < probe.rolls(from).length) {
    findings.judge('queue', false, `Another throw came before ${first.seq} had its ACK.`)
  }
  judgeCopies(probe, copies(from))
  return true
}

function judgeCopies({ findings }: Probe, rolls: HeardRoll[]): void {
  const copies = rolls.filter((roll) => roll.type === 'ROLL')
  const [first] = copies
  if (!first) return
  findings.judge('age', first.age < MAX_AGE, `A new throw had the age ${first.age}.`)
  for (const { dice, age, at } of copies) {
    const was = diceText(first.dice)
    const is = diceText(dice)
    findings.judge('resend', is === was, `Under one number, ${was} became ${is}.`)
    const due = Math.min(MAX_AGE, first.age + Math.round((at - first.at) / 100))
    // A board's clock may run a few percent fast or slow.
    const near = age <= MAX_AGE && Math.abs(age - due) <= AGE_SLACK + due / 20
    findings.judge('age', near, `It gave the age ${age} when about ${due} was due.`)
  }
}

/** Null if the tray did not move on. */
async function checkAck(
  probe: Probe,
  roll: HeardRoll,
): Promise<{ from: number; at: number } | null> {
  const sent = { from: probe.heard.length, at: performance.now() }
  probe.write(encode({ type: 'ACK', link: roll.link, seq: roll.seq }))
  await probe.pause(ANSWER_MS / 2)
  const since = probe.heard.length
  await probe.pause(ANSWER_MS / 2)
  const again = probe.rolls(since).find(({ seq }) => seq === roll.seq)
  if (again?.type === 'ROLL' && roll.type === 'ROLL' && !isDeepStrictEqual(again.dice, roll.dice)) {
    probe.findings.judge('seq', false, `Two throws in a row had the number ${roll.seq}.`)
  } else probe.findings.judge('ack', !again, `Number ${roll.seq} still came after its ACK.`)
  return again ? null : sent
}
