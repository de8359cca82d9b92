type ErrorDetail = string | number;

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

/** Any failure, as plain data that can be posted and translated. */
export interface Problem {
  readonly code: string;
  readonly template: string;
  readonly details: readonly ErrorDetail[];
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toProblem(error: unknown): Problem {
  const { code, template, details } =
    error instanceof GameError
      ? error
      : new GameError('unexpected', 'Something went wrong: {0}', causeOf(error));
  return { code, template, details };
}

/** The result of a job, or undefined where it throws a `GameError`. */
export function unlessRefused<Result>(job: () => Result): Result | undefined {
  try {
    return job();
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}
