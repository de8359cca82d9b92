// Which tests run on which system.
import { readdirSync } from 'node:fs';

const CHECKS = ['ESLint', 'TypeScript', 'Prettier', 'Unused code'] as const;
const PARTS = {
  unit: ['Unit tests', 'Scripts'],
  vscode: ['VS Code in a browser'],
  desktop: ['Desktop VS Code'],
} as const;

export type StepName = (typeof CHECKS)[number] | (typeof PARTS)[keyof typeof PARTS][number] | 'Package';

const LEFT_OUT: Partial<Record<NodeJS.Platform, Partial<Record<StepName, string>>>> = {
  linux: {
    'Desktop VS Code':
      'its suite runs in the browser step too. "npm run test:desktop" runs it on the desktop.',
  },
  darwin: {
    'VS Code in a browser':
      "these tests press Linux's keys and use its shell. Run them on Linux, or in a container.",
  },
  win32: {
    Scripts: 'their stand-in programs are Unix scripts. Run them in WSL.',
    'VS Code in a browser': 'code-server has no build for Windows. Run them in WSL.',
  },
};

/** A step that is asked for by name is tried on any system. */
export function testPlan(platform: NodeJS.Platform, part?: string): { steps: StepName[]; leftOut: string[] } {
  if (part === 'vscode' || part === 'desktop') return { steps: [...PARTS[part]], leftOut: [] };
  const reasons = LEFT_OUT[platform] ?? {};
  const wanted: StepName[] =
    part === 'unit'
      ? [...PARTS.unit]
      : ['Unit tests', ...CHECKS, 'Scripts', ...PARTS.vscode, ...PARTS.desktop];
  // The package's tests are among the browser's, but need no browser.
  if (part !== 'unit' && reasons['VS Code in a browser']) wanted.push('Package');
  return {
    steps: wanted.filter((name) => !reasons[name]),
    leftOut: wanted.flatMap((name) => (reasons[name] ? `${name}: ${reasons[name]}` : [])),
  };
}

/** Every folder of tests that has no step of its own, so that a new one can't be forgotten. */
export function unitFolders(): string[] {
  return readdirSync('test', { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !['conformance', 'scripts', 'vscode'].includes(entry.name))
    .map(({ name }) => `test/${name}`);
}
