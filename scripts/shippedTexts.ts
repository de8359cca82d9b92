import { readFileSync, readdirSync } from 'node:fs';
import { manifestIn } from './manifest';

/** The licence of every package that has a file among the bundles' inputs. */
export function thirdPartyNotices(inputs: readonly string[]): string {
  const names = new Set(inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const notices = [...names].sort().map((name) => {
    const folder = `node_modules/${name}`;
    const { version, license, author } = manifestIn(folder);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const owner = typeof author === 'string' ? author : author?.name;
    const text = file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : mitLicence(name, license, owner);
    return `${name} ${version} (${license})\n\n${text}`;
  });
  return `${['Minesweeper includes the following software.', ...notices].join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}

/**
 * The store's page: the README without the parts between `<!-- clone -->` and `<!-- /clone -->`.
 * A store shows pictures and follows links only from a public repository, so until package.json
 * names one, relative pictures are left out and relative links become plain words.
 */
export function listing(readme: string): string {
  const page = readme.replace(/<!-- clone -->[^]*?<!-- \/clone -->/g, '');
  const shown = manifestIn('.').repository
    ? page
    : page
        .replace(/^.*!\[[^\]]*\]\((?!https:)[^)]*\).*\n/gm, '')
        .replace(/\[([^\]]*)\]\((?!https:|#)[^)]*\)/g, '$1');
  return shown.replace(/\s*\n\n/g, '\n\n');
}

/** For a package that names the MIT licence but carries no copy of it. */
function mitLicence(name: string, license: string, owner: string | undefined): string {
  if (license !== 'MIT' || !owner) throw new Error(`${name} has no licence file. Add its notice by hand.`);
  return readFileSync('LICENSE', 'utf8')
    .replace(/^Copyright.*$/m, `Copyright (c) ${owner}`)
    .trim();
}
