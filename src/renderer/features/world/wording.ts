import { Compass, Link2, MapPin, Shapes, User, VenetianMask } from '@lucide/vue'
import type { Component } from 'vue'
import { ELEMENT_KIND_NAMES, type ElementKind } from '../../../shared/game'
import type { Listed } from '../../../shared/world'

export const KIND_ICONS: Record<ElementKind, Component> = {
  location: MapPin,
  relationship: Link2,
  character: VenetianMask,
  position: Compass,
  other: Shapes,
}

export const KIND_PLURALS: Record<ElementKind, string> = {
  location: 'Locations',
  relationship: 'Relationships',
  character: 'Characters',
  position: 'Positions',
  other: 'Other',
}

export function iconOf({ kind }: Listed): Component {
  return kind ? KIND_ICONS[kind] : User
}

export function kindOf({ kind }: Listed): string {
  return kind ? ELEMENT_KIND_NAMES[kind] : 'Character'
}

export function titleOf({ name, excerpt }: Listed): string {
  return name || excerpt || 'Not written down yet'
}
