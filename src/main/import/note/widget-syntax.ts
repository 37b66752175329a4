/**
 * Parses plugins' widgets to find which property each shows. Widgets that compute are not
 * supported.
 */

export interface Binding {
  /** The property's name, after the names of any that it is nested in. */
  path: string[]
  /** Picks one value of a list. */
  index?: number
  as: 'text' | 'link' | 'picture'
  /** The widget is a form field for the property. */
  isInput?: boolean
}

/** Literal text, with properties in between. */
export type Template = (string | Binding)[]

const LONGEST = 2000
const STEP = /\.([\p{L}\p{N}_ -]+)|\["([^"]+)"\]|\['([^']+)'\]|\[(\d+)\]/uy

/** `.stats[0]` or `["Hit points"]` */
function bindingOf(steps: string, as: Binding['as']): Binding | null {
  const binding: Binding = { path: [], as }
  for (STEP.lastIndex = 0; STEP.lastIndex < steps.length;) {
    const [, name, quoted, single, index] = STEP.exec(steps) ?? []
    if (binding.index !== undefined || !(name ?? quoted ?? single ?? index)) return null
    if (index) binding.index = Number(index)
    else binding.path.push(name ?? quoted ?? single ?? '')
  }
  return binding.path.length > 0 ? binding : null
}

/** `= this.home`, `= link(this.home)` or `$= dv.current().home` */
function parseDataview(code: string): Binding | null {
  const query = code.replace(/^\$?=/, '').trim()
  const [, wrap = '', steps = '', end = ''] =
    /^(embed\(link\(|link\(|)(?:this|dv\.current\(\))([^()]+)(\)*)$/.exec(query) ?? []
  const isSum = /\s/.test(steps.replace(/"[^"]*"|'[^']*'/g, ''))
  if (isSum || end.length !== wrap.split('(').length - 1) return null
  return bindingOf(steps, wrap === '' ? 'text' : wrap === 'link(' ? 'link' : 'picture')
}

/** Meta Bind's `stats.str`. A target with a `#` is in another note, and gives null. */
function parseBindTarget(target: string, as: Binding['as']): Binding | null {
  return bindingOf(target.startsWith('[') ? target : `.${target}`, as)
}

/** `VIEW[{home}][link]` or `VIEW[{age} years][text]` */
function parseView(code: string): Template | null {
  const typed = /\]\[(text|link|image|math)\b[^[\]]*\]$/.exec(code)
  const kind = typed?.[1] ?? 'math'
  const inner = code.slice('VIEW['.length, typed?.index ?? -1)
  const content = inner.replace(/\\([[\]])/g, '$1').trim()
  const picture = /^!\[\[(\{[^{}]+\})(?:\\?\|[^[\]]*)?\]\]$/.exec(content)?.[1]
  const as = picture || kind === 'image' ? 'picture' : kind === 'link' ? 'link' : 'text'
  const parts = (picture ?? content).split(/\{([^{}]+)\}/)
  const template = parts.flatMap((part, at) => (at % 2 ? parseBindTarget(part, as) : part || []))
  const isKnown = parts.length > 1 && (kind === 'text' || template.length === 1)
  const hasSigns = parts.some((part, at) => at % 2 === 0 && /[<%`#>[\]]/.test(part))
  return isKnown && !hasSigns && template.every((each) => each !== null) ? template : null
}

/** `INPUT[text:home]` */
function parseInput(code: string): Binding | null {
  const binding = parseBindTarget(code.slice(code.lastIndexOf(':') + 1, -1).trim(), 'text')
  return code.includes(':') && binding ? { ...binding, isInput: true } : null
}

/** Null unless this code only shows properties of its own note. */
export function parseWidget(typed: string): Template | null {
  const code = typed.trim()
  if (code.length > LONGEST || code.includes('\n')) return null
  if (code.startsWith('VIEW[') && code.endsWith(']')) return parseView(code)
  const isInput = code.startsWith('INPUT[') && code.endsWith(']')
  const binding = isInput ? parseInput(code) : /^\$?=/.test(code) ? parseDataview(code) : null
  return binding && [binding]
}
