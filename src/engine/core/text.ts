/**
 * Makes someone else's text safe to stand in a line of ours. Line breaks and other control characters
 * become a space. Direction controls go: U+202E would reverse all that follows it. The joiners that
 * emoji and Persian need stay, and Arabic and Hebrew letters carry their own direction.
 */
export function plainText(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '').replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}

/** Someone else's text, fit for a notification. VS Code makes a link of `[x](command:y)`, but not with a joiner in it. */
export function inert(text: string): string {
  return plainText(text).replaceAll('](', ']\u2060(');
}
