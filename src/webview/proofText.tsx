/** Hints and losses in words. Pointing at a sentence of a chain lights only its cells. */
import { t } from '@vscode/l10n';
import type { JSX, RenderableProps } from 'preact';
import type { Hint, Proof } from '../engine/shared/analysis';
import type { Loss } from '../engine/shared/review';
import { useSpoken } from './announcer';
import { store } from './store';
import {
  hintHeadline,
  lossHeadline,
  spokenSteps,
  stepSentence,
  wrongFlagNote,
  type SeenBoard,
} from './words/proofs';

export interface ProofProps {
  readonly board: SeenBoard;
}

export function HintText({
  hint,
  stage,
  board,
}: ProofProps & { readonly hint: Hint; readonly stage: 'area' | 'answer' }): JSX.Element {
  const headline = hintHeadline(board, hint, stage);
  const warning = wrongFlagNote(board, hint.wrongFlags);
  const proof = stage === 'answer' ? hint : undefined;
  useSpoken([warning, headline, proof && spokenSteps(board, proof)].filter(Boolean).join(' '));
  return (
    <div data-testid="hint">
      {warning && <p class="bad">{warning}</p>}
      <p>{headline}</p>
      {proof && <Steps proof={proof} board={board} />}
    </div>
  );
}

/** The children, which say what to do next, come before a long proof so that they stay in sight. */
export function LossText({
  loss,
  children,
  board,
}: RenderableProps<ProofProps & { readonly loss: Loss }>): JSX.Element {
  const headline = lossHeadline(board, loss);
  const proof = 'proof' in loss ? loss.proof : undefined;
  const onlyStep = proof?.steps.length === 1 ? proof.steps[0] : undefined;
  useSpoken([headline, proof && spokenSteps(board, proof)].filter(Boolean).join(' '));
  return (
    <>
      <p data-testid="loss">
        {headline} {onlyStep && stepSentence(board, onlyStep)}
      </p>
      {children}
      {proof && !onlyStep && <Steps proof={proof} board={board} />}
    </>
  );
}

function Steps({ proof, board }: ProofProps & { readonly proof: Proof }): JSX.Element {
  return (
    <>
      <ol
        class={proof.steps.length > 1 ? 'steps chain' : 'steps'}
        onMouseLeave={() => store.update({ pointedStep: undefined })}
      >
        {proof.steps.map((step, index) => (
          <li key={index} onMouseEnter={() => store.update({ pointedStep: step })}>
            {stepSentence(board, step)}
          </li>
        ))}
      </ol>
      {proof.flags.length > 0 && (
        <p class="quiet">{t('This builds on your flags there, which are provably right.')}</p>
      )}
    </>
  );
}
