// A page's text on its way to the host and back.
import { ChangeSet } from '@codemirror/state'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { changesBetween } from '../../src/renderer/features/world/document/changes'
import { PageText } from '../../src/renderer/features/world/document/page-text'
import { ok, refuse } from '../../src/shared/result'

const PAGE = { is: 'element', id: 'p' }

/** `answer` says what becomes of each write. */
function writing(base: string, words = {}) {
  const host = {
    text: base,
    writes: [],
    kept: null,
    answer: async (command) => ((host.text = command.text), ok(null)),
    play: (command) => (host.writes.push(command), host.answer(command)),
    page: async () => ok({ document: { text: host.text } }),
    keep: (unsaved) => Boolean((host.kept = unsaved)),
    drop: () => (host.kept = null),
  }
  const text = new PageText(host, { page: PAGE, isNew: false, base, text: base, ...words })
  const type = (insert: string, from = text.doc.length) => {
    const changes = ChangeSet.of({ from, insert }, text.doc.length)
    text.edit(changes, changes.apply(text.doc))
  }
  return { host, text, type }
}

describe('a page’s text', () => {
  it('is one undo step until the GM leaves it', async () => {
    const { host, text, type } = writing('')
    for (const finish of ['save', 'leave', 'save']) {
      type('a')
      await text[finish]()
    }
    expect(host.writes).toMatchObject([
      { base: '', text: 'a', continues: false },
      { base: 'a', text: 'aa', continues: true },
      { base: 'aa', text: 'aaa', continues: false },
    ])
  })

  it('keeps the keys typed during a save that the host merged', async () => {
    const { host, text, type } = writing('One.\n\nTwo.')
    host.answer = async (command) => {
      host.text = command.text.replace('One', 'Number one')
      type(' Four.')
      return ok(null)
    }
    type(' Three.')
    await text.settle()
    expect(text.doc.toString()).toBe('Number one.\n\nTwo. Three. Four.')
    host.answer = async () => ok(null)
    await text.save()
    expect(host.writes[1].base).toBe('Number one.\n\nTwo. Three.')
  })

  it('leaves it to the host to merge a change from outside with unsaved words', async () => {
    const { host, text, type } = writing('One.')
    type(' Mine.')
    host.text = 'One. Theirs.'
    await text.offer({ document: { text: host.text } })
    expect(text.doc.toString()).toBe('One. Mine.')
    await text.save()
    expect(host.writes).toMatchObject([{ base: 'One.', text: 'One. Mine.' }])
  })

  it('is not put back by an answer from before its last save', async () => {
    const { text, type } = writing('Old')
    type('er')
    await text.save()
    await text.offer({ document: { text: 'Old' } })
    expect(text.doc.toString()).toBe('Older')
  })

  it('says why it was refused, and is kept until it is saved', async () => {
    const { host, text, type } = writing('')
    const { answer } = host
    host.answer = async () => refuse('too-large', 'Too long.')
    type('Words')
    expect(await text.save()).toBe(false)
    expect([text.problem.value, host.kept.text]).toEqual([
      expect.stringMatching(/Too long/),
      'Words',
    ])
    host.answer = answer
    expect(await text.save()).toBe(true)
    expect([text.problem.value, host.kept]).toEqual(['', null])
  })

  it('builds on a write whose answer was lost, after a reload too', async () => {
    const first = writing('A')
    first.host.answer = async () => refuse('lost', 'Gone.')
    first.type('B')
    await first.text.save()
    first.type('C')
    first.text.keep()
    const { host, text } = writing('AB', first.host.kept)
    await text.resume()
    await text.save()
    expect(host.writes).toMatchObject([{ base: 'AB', text: 'ABC' }])
  })
})

it('changes any text into any other, and leaves alone what lies between the changes', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\n\n', '\r', '😀') })
  fc.assert(
    fc.property(texts, texts, (old, now) => {
      const { text } = writing(old)
      expect(changesBetween(old, now).apply(text.doc).toString()).toBe(now)
    }),
  )
  expect(changesBetween('a\n\nkept\n\nb', 'AA\n\nkept\n\nB').mapPos(5)).toBe(6)
})
