/** The credit of a portrait that a player sent. The story knows such a portrait by it. */
export function offeredBy(name: string): string {
  return `Offered by ${name}`
}
