import assert from 'node:assert/strict';
import { labelOf } from '../../../src/extension/builds/label';

describe('the label of a command', () => {
  const MASKED = [
    ['NPM_TOKEN=hunter2 npm publish', 'npm publish'],
    [`A="hunter2 x" B='hunter2; y' C=$(cat hunter2 z) D=hunter2\\ 3 make`, 'make'],
    ['A=hunter2 \\\n  B=hunter2 make', 'make'],
    ['export A=hunter2 B=hunter2 && make', 'make'],
    ['cd api && env A=hunter2 make', 'cd api && make'],
    ['sudo A=hunter2 make install', 'sudo make install'],
    ['cd api\nA=hunter2 make', 'cd api; make'],
    ['$env:A = "hunter2"; npm publish', 'npm publish'],
    ['set -x NPM_TOKEN hunter2; npm publish', 'set -x NPM_TOKEN •••; npm publish'],
    ['set -gx TOKEN hunter2; make', 'set -gx TOKEN •••; make'],
    ['A=$(slow hunter2)', '•••'],
    ['git clone https://me:hunter2@example.com/a.git', 'git clone https://•••@example.com/a.git'],
    ['git push https://hunter2@example.com/a.git', 'git push https://•••@example.com/a.git'],
    ['migrate postgres://me:hun/ter@2@db/shop', 'migrate postgres://•••@db/shop'],
    [
      'curl "https://example.com/a?access_token=hunter2&b=1" -O',
      'curl "https://example.com/a?access_token=•••" -O',
    ],
    ['curl -H "Authorization: Bearer hunter2" -O', 'curl -H "Authorization: •••" -O'],
    [`curl --header='authorization:Basic hunter2' -O`, `curl --header='authorization:••• -O`],
    [`curl -H 'X-Api-Key: hunter2' -O`, `curl -H 'X-Api-Key: •••' -O`],
    ['http example.com Authorization:Bearer hunter2', 'http example.com Authorization:••• •••'],
    ['iwr -Headers @{Authorization = "Basic hunter2"}', 'iwr -Headers @{Authorization=•••'],
    ['curl -u me:hunter2 -O', 'curl -u ••• -O'],
    [`curl -d '{"password": "hunter2"}' -O`, `curl -d '{"password": •••' -O`],
    ['deploy --token hunter2 --prod', 'deploy --token ••• --prod'],
    ['deploy --api-key=hunter2 --prod', 'deploy --api-key=••• --prod'],
    ['deploy --client-secret "hunter2 two" --prod', 'deploy --client-secret ••• --prod'],
    ['deploy --secret-string -hunter2', 'deploy --secret-string •••'],
    ['Publish-Module -NuGetApiKey hunter2', 'Publish-Module -NuGetApiKey •••'],
    ['mvn -Ddb.password=hunter2 verify', 'mvn -Ddb.password=••• verify'],
    ['docker build --build-arg NPM_TOKEN=hunter2 .', 'docker build --build-arg NPM_TOKEN=••• .'],
    ['docker login -u me -p hunter2 example.com', 'docker login -u me -p ••• example.com'],
    ['mysqldump -phunter2 shop', 'mysqldump -p••• shop'],
    ['ssh box "deploy --password hunter2"', 'ssh box "deploy --password •••"'],
    ['deploy --password "hunter2 and no closing quote', 'deploy --password •••'],
    [
      `pip install -i https://me:${'hunter2'.repeat(500)}@example.com a`,
      'pip install -i https://•••@example.com a',
    ],
  ];
  for (const [command, label] of MASKED) it(`is ${label}`, () => assert.equal(labelOf(command), label));

  it('is the command itself where there is nothing to hide', () => {
    const plain = [
      'npm run build && npm test | tee log 2>&1',
      'make CC=clang -j8; make install',
      'git commit -m "Fix it" --author=me',
      'jest --passWithNoTests src',
      'npm run test:auth:e2e',
      'pytest tests/test_token.py::test_expiry -v',
      'cargo test auth::login --keyword a',
      'npm i --registry http://localhost:4873/@shop',
      'docker login --password-stdin --username me',
      'mkdir -p out && tsc -p .',
      'npm: build',
      'Build (Debug) x64',
      "Don't stop",
      '构建 全部',
    ];
    assert.deepEqual(plain.map(labelOf), plain);
  });

  it('is short for a huge command', () => {
    for (const part of ['tsc ', 'a', '"', 'http://a:', 'key-', '-', 'login ', '\\'])
      assert.match(labelOf(part.repeat(130_000 / part.length)), /^.{200}…$/);
  });
});
