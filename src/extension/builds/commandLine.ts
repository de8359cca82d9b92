/** Guesses from its words whether a command is one that somebody waits for. A wrong guess only hides "running". */

const WATCHES = /^(--?watch(all)?(=true)?|watch(:.*)?|.*[:-]watch|nodemon|watchexec|--follow)$/;
/** Elsewhere `-w` means other things, such as a workspace. */
const WATCHES_BY_W = /\b(tsc|webpack|rollup|babel|sass|mocha)( [^&;|]*)? -w( |$)/;
const SERVES =
  /^((dev|serve|start|preview)(:.*)?|runserver|(http|phx)\.server|(http|live|webpack-dev)-server|vite|uvicorn|gunicorn|storybook|up)$/;
/** Elsewhere `server` is as likely to be a folder or a target. */
const SERVES_BY_SERVER = /\b(rails|hugo|hexo|jekyll) server\b/;
const FINISHES =
  /^(-d|--detach|build|test|install|ci|lint|check|compile|package|publish|deploy|push|pull|fetch|clone|merge|rebase)(:.*)?$/;
const INTERACTIVE =
  /^(n?vim?|nano|emacs|less|more|man|h?top|btop|ssh|tmux|screen|tail|psql|mysql|sqlite3|ipython|irb|gdb|lldb)$/;
const INTERACTIVE_ALONE =
  /^(node|deno|python[\d.]*|(ba|z|fi|k|c|tc|da|a|xon)?sh|pwsh|powershell|cmd|nu|wsl)$/;

/** Whether it runs until it is stopped: a watcher, a dev server, an editor, another shell. */
export function isEndless(commandLine: string): boolean {
  const words = commandLine.trim().toLowerCase().split(/\s+/);
  const program = words[0].replace(/^.*[\\/]|\.exe$/g, '');
  if (INTERACTIVE.test(program) || words.some((word) => WATCHES.test(word))) return true;
  if ([WATCHES_BY_W, SERVES_BY_SERVER].some((pattern) => pattern.test(words.join(' ')))) return true;
  if (words.length === 1 && INTERACTIVE_ALONE.test(program)) return true;
  // In `npm install && npm run dev`, the last part decides.
  const last = words.slice(words.findLastIndex((word) => word === '&&' || word.endsWith(';')) + 1);
  return last.some((word) => SERVES.test(word)) && !last.some((word) => FINISHES.test(word));
}
