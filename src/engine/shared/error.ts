export type ErrorDetail = string | number;

/**
 * A failure with a stable `code` and a message that names the cause.
 * The template and its details stay apart so that the host can translate the message.
 */
export class GameError extends Error {
  override readonly name = 'GameError';
  readonly details: readonly ErrorDetail[];

  constructor(
    readonly code: string,
    readonly template: string,
    ...details: ErrorDetail[]
  ) {
    super(template.replace(/\{(\d)\}/g, (_, index: string) => String(details[Number(index)])));
    this.details = details;
  }
}
