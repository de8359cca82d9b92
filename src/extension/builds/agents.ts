import type { Terminal } from 'vscode';
import { isBrief } from './run';

/** A terminal's name starts with one of these while its agent works. */
const SPINNERS = [
  /^[\u2800-\u28ff]/, // Braille dots: Claude Code, Codex, opencode
  /^[◐◑◒◓]/, // Claude Code
  /^[✦⏲]/, // Gemini CLI
];

export interface Agent {
  /** `exited` has left its spinner behind in the terminal's name. */
  readonly state: 'running' | 'waiting' | 'exited';
  /** When it took this state. Unknown if that was before we looked. */
  readonly startedAt?: number;
  name: string;
}

/** Follows coding agents by the names that they give their terminals. */
export class Agents {
  readonly byTerminal = new Map<Terminal, Agent>();

  /** It changes when there is something new to show, but not as a spinner turns. */
  get summary(): string {
    return [...this.byTerminal.values()].map((agent) => agent.state + titleOf(agent)).join();
  }

  /**
   * Reads one terminal's name, and gives its agent if that has just taken a new state.
   * `now` is unknown at a first look, since what it finds may have happened long ago.
   */
  look(terminal: Terminal, hasCommand: boolean, now: number | undefined): Agent | undefined {
    const { name } = terminal;
    const agent = this.byTerminal.get(terminal);
    const spins = SPINNERS.some((spinner) => spinner.test(name));
    const isLeftOver = agent?.state === 'exited' && (!hasCommand || name === agent.name);
    if (spins && agent?.state !== 'running' && !isLeftOver) return this.set(terminal, 'running', now);
    if (!spins && agent?.state === 'running' && !isBrief(agent)) return this.set(terminal, 'waiting', now);
    if (agent && (spins || agent.state === 'waiting')) agent.name = name;
    else this.byTerminal.delete(terminal);
    return undefined;
  }

  exit(terminal: Terminal): void {
    this.set(terminal, 'exited');
  }

  /** The player knows that it is waiting. */
  dismiss(terminal: Terminal | undefined): void {
    if (terminal && this.byTerminal.get(terminal)?.state === 'waiting') this.byTerminal.delete(terminal);
  }

  private set(terminal: Terminal, state: Agent['state'], startedAt?: number): Agent {
    const agent = { state, startedAt, name: terminal.name };
    this.byTerminal.set(terminal, agent);
    return agent;
  }
}

/** Its title without the sign in front. */
export function titleOf({ name }: Agent): string {
  return name.replace(/^[\p{S}\p{M}\s]+/u, '') || name;
}
