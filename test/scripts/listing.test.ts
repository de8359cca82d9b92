import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { manifestIn } from '../../scripts/manifest';
import { listing } from '../../scripts/shippedTexts';

describe('the store listing', () => {
  const page = listing(readFileSync('README.md', 'utf8'));

  it('opens with what the game is and how to start it', () => {
    const [, what, how] = page.split('\n\n');
    assert.match(what, /^Minesweeper in VS Code/);
    assert.match(how, /Shift\+F2.*New Minesweeper Game/);
  });

  it('says nothing that is only for someone with a clone', () => {
    assert.doesNotMatch(page, /Install the|npm (run|start|test)|## Docs|<!--/);
  });

  it('has no link that a store cannot follow, nor the words of one that leads to a page', () => {
    const targets = [...page.matchAll(/\]\(([^)]*)\)/g)].map(([, target]) => target);
    const relative = targets.filter((target) => !target.startsWith('https://'));
    assert.deepEqual(manifestIn('.').repository ? [] : relative, []);
    const kept = readFileSync('README.md', 'utf8').replace(/<!-- clone -->[^]*?<!-- \/clone -->/g, '');
    assert.doesNotMatch(kept, /\]\([^):]*\.md\b/);
  });
});
