/** The draft of a new character's name, for a player or, with null, for the GM. */
export function characterDraft(player: string | null): string {
  return player ? `player:${player}:character` : 'cast:character'
}
