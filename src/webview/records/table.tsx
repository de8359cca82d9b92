import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { ask } from '../input/vscodeApi';
import { IconButton } from '../ui/controls';

/** The classes go on the heading and on every cell. */
export type Column<Row> = readonly [
  heading: ComponentChildren,
  classes: string,
  cell: (row: Row) => ComponentChildren,
];

interface Props<Row> {
  readonly id: string;
  readonly title: string;
  /** Stands beside the title. */
  readonly aside?: ComponentChildren;
  /** The first one names each row. */
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  readonly rowTestId?: string;
  /** The id of the row to highlight. */
  readonly current?: string;
}

export function Table<Row extends { readonly id: string }>(props: Props<Row>): JSX.Element {
  const { id, title, aside, columns, rows, rowTestId, current } = props;
  const [[, nameClasses, nameOf], ...others] = columns;
  return (
    <section class="table-box" id={id}>
      <div class="title">
        <h2>{title}</h2>
        {aside}
      </div>
      <table aria-label={title} hidden={rows.length === 0}>
        <thead>
          <tr>
            {columns.map(([heading, classes]) => (
              <th class={classes}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} data-testid={rowTestId} aria-current={row.id === current || undefined}>
              <th scope="row" class={nameClasses}>
                {nameOf(row)}
              </th>
              {others.map(([, classes, cell]) => (
                <td class={classes}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && <p class="quiet">{t('No wins yet.')}</p>}
    </section>
  );
}

/** The heading of a column that needs none for the eye. Only screen readers get it. */
export function spoken(heading: string): JSX.Element {
  return <span class="spoken">{heading}</span>;
}

export function reviewButton({ id }: { readonly id: string }): JSX.Element {
  return <IconButton icon="play" label={t('Review this game')} onClick={() => ask('review', id)} />;
}
