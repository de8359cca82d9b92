import { appendFileSync } from 'node:fs';
import * as vscode from 'vscode';

const PAGE = `<!DOCTYPE html><html><body><div id="floor" data-face="0">0</div><script>
  const api = acquireVsCodeApi();
  const floor = document.getElementById('floor');
  addEventListener('mouseup', () => api.postMessage(Number(floor.dataset.face) + 1));
  addEventListener('message', ({ data }) => (floor.textContent = floor.dataset.face = data));
</script></body></html>`;

export function activate() {
  vscode.commands.registerCommand('floor.open', () => {
    const options = { enableScripts: true, retainContextWhenHidden: true };
    const { webview } = vscode.window.createWebviewPanel('floor', 'Floor', vscode.ViewColumn.Active, options);
    webview.onDidReceiveMessage((message) => webview.postMessage(message));
    webview.html = PAGE;
  });

  // Once a second, beside the workspace, until the command is run again.
  let timer;
  vscode.commands.registerCommand('floor.logCpu', () => {
    const note = () => {
      const { user, system } = process.cpuUsage();
      appendFileSync(
        `${vscode.workspace.workspaceFolders[0].uri.fsPath}/../cpu.log`,
        `${(user + system) / 1000}\n`,
      );
    };
    timer = timer ? clearInterval(timer) : setInterval(note, 1000);
  });
}
