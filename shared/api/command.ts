import type * as z from 'zod';

/** One row of the command table: a validated input, and the type of its result. */
export interface Command<Input extends z.ZodType = z.ZodType, Result = unknown> {
  input: Input;
  /** Never set. It only carries the type. */
  result?: Result;
}

export function takes<Input extends z.ZodType>(input: Input): { returns<Result>(): Command<Input, Result> } {
  return { returns: () => ({ input }) };
}

export type Nothing = Record<string, never>;

/** The functions that serve a table of commands, each given a context and its parsed input. */
export type Handlers<Table extends Record<string, Command>, Context> = {
  [Name in keyof Table]: (
    context: Context,
    input: z.output<Table[Name]['input']>,
  ) => NonNullable<Table[Name]['result']> | Promise<NonNullable<Table[Name]['result']>>;
};
