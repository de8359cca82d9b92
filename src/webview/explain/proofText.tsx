/** Hints, losses and proofs beside their board: a verdict, and its reasons one at a time. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PanelState } from '../../engine/protocol/panelState';
import type { Loss } from '../../engine/protocol/review';
import { useSpoken } from '../ui/announcer';
import { IconButton } from '../ui/controls';
import type { IconName } from '../art/icon';
import type { Lights } from '../board/cell';
import { InlineCell } from '../board/inlineCell';
import { NO_LIGHTS, combine, type SeenBoard } from '../board/lights';
import { useKeys } from '../input/dispatcher';
import { explainHint, explainLoss, type Explanation } from './explainProof';
import { sentences, spokenText, type Phrase } from './phrases';

export interface ProofProps {
  readonly board: SeenBoard & { scrollTo(cell: number): void };
}

interface Props extends ProofProps {
  /** Gets what to light at each step, and no lights once the words are gone. */
  readonly onLights: (lights: Lights) => void;
}

export function HintText({ hint, stage, ...props }: Props & NonNullable<PanelState['hint']>): JSX.Element {
  const explanation = useMemo(() => explainHint(props.board, hint, stage), [hint, stage]);
  return <ExplanationText explanation={explanation} testId="hint" {...props} />;
}

export function LossText({ loss, ...props }: Props & { readonly loss: Loss }): JSX.Element {
  const explanation = useMemo(() => explainLoss(props.board, loss), [loss]);
  return <ExplanationText explanation={explanation} testId="loss" {...props} />;
}

type TextProps = Props & { readonly explanation: Explanation; readonly testId: string };

export function ExplanationText({ explanation, testId, board, onLights }: TextProps): JSX.Element {
  const { warning, title, headline, slides = [] } = explanation;
  // The step is kept with its explanation, so that it can't be taken for a step of the next.
  const [stepped, setStepped] = useState<{ explanation: Explanation; index: number }>();
  const isStepped = stepped?.explanation === explanation;
  const index = isStepped ? stepped.index : 0;
  const slide = slides.at(index);

  const go = (by: number): void => {
    const next = slides[index + by] as typeof slide;
    if (!next) return;
    setStepped({ explanation, index: index + by });
    const clue = [...(next.lights ?? [])].find(([, { light }]) => light === 'clue');
    if (clue) board.scrollTo(clue[0]);
  };
  useKeys(({ key }) => {
    const isStepKey = slides.length > 1 && (key === '<' || key === '>');
    if (isStepKey) go(key === '>' ? 1 : -1);
    return isStepKey;
  });
  useLayoutEffect(() => {
    onLights(combine(slide?.lights ?? NO_LIGHTS, explanation.lights));
    return () => onLights(NO_LIGHTS);
  }, [explanation, slide]);

  const opening = title && t('{0}.', title);
  const count = slides.length > 1 && t('Step {0} of {1}.', index + 1, slides.length);
  const spoken = isStepped
    ? sentences(count, slide?.text)
    : sentences(warning, opening, headline, count, slide?.text, count && t('Press > for the next step.'));
  useSpoken(spokenText(board.grid, spoken));

  const stepButton = (by: 1 | -1, icon: IconName, label: string): JSX.Element => (
    // Not `disabled`, which would drop the focus at the last step.
    <IconButton icon={icon} label={label} aria-disabled={!(index + by in slides)} onClick={() => go(by)}>
      {by > 0 && t('Next')}
    </IconButton>
  );
  return (
    <div class="explanation" data-testid={testId}>
      {warning && (
        <p class="bad">
          <Words text={warning} />
        </p>
      )}
      <p>
        {opening && <strong>{opening} </strong>}
        <Words text={headline} />{' '}
        {slides.length > 1 && (
          <span class="stepper">
            {stepButton(-1, 'stepBack', t('Previous step (<)'))}
            <span data-testid="step-count">{`${index + 1}/${slides.length}`}</span>
            {stepButton(1, 'stepForward', t('Next step (>)'))}
          </span>
        )}
      </p>
      {slide && (
        <p data-testid="step">
          <Words text={slide.text} />
        </p>
      )}
    </div>
  );
}

/** A line may break after a picture, so the punctuation that follows one is tied to it. */
function Words({ text }: { readonly text: Phrase }): JSX.Element {
  const shown = text.filter((part) => (typeof part === 'string' ? part : part.look));
  const punctuation = (index: number): string => {
    const [before, part] = [shown[index - 1], shown.at(index)];
    return typeof before === 'object' && typeof part === 'string' ? (/^\p{Po}/u.exec(part)?.[0] ?? '') : '';
  };
  return (
    <>
      {shown.map((part, index) =>
        typeof part === 'string' ? (
          part.slice(punctuation(index).length)
        ) : (
          <span class="unbroken">
            {part.look && <InlineCell look={part.look} />}
            {punctuation(index + 1)}
          </span>
        ),
      )}
    </>
  );
}
