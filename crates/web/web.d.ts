// Declares the app's global types. Those of the API come from the OpenAPI document, through `npm run types`.

type Paths = import('../../target/api').paths;
type Schemas = import('../../target/api').components['schemas'];

type Json<T> = T extends { content: { 'application/json': infer Body } } ? Body : undefined;
type Operation<P extends keyof Paths, M extends 'get' | 'post' | 'delete'> = NonNullable<Paths[P][M]>;
type RequestBody<O> = O extends { requestBody?: infer Body } ? Json<NonNullable<Body>> : undefined;
type ResponseBody<O> = O extends { responses: { 200: infer Done } } ? Json<Done> : unknown;

/** This is the request body of an operation. */
type RequestOf<P extends keyof Paths> = NonNullable<RequestBody<Operation<P, 'post'>>>;

type SudokuRequest = RequestOf<'/sudoku/check'>;
type NewSudokuOptions = Pick<
  RequestOf<'/sudoku/generate'>,
  'size' | 'level' | 'technique' | 'symmetry' | 'variant'
>;
type Notation = NonNullable<SudokuRequest['cells']>;
type NewLambadaOptions = Pick<RequestOf<'/lambada/generate'>, 'size' | 'target' | 'presses' | 'unsolvable'>;
/** The fields that mean the same on every game's sheets. */
type SharedSheetFields = Omit<
  RequestOf<'/sheet/sudoku'> | RequestOf<'/sheet/lambada'> | RequestOf<'/sheet/nim'>,
  'from' | 'topic'
>;

/** A host receives requests in this form. The path is like `/sudoku/solve`. */
interface ApiRequest {
  method: string;
  path: string;
  query?: Record<string, string>;
  language: string;
  body: unknown;
}

/** The router passes this to a page. `signal` aborts when the user leaves the page. */
interface Visit {
  params: URLSearchParams;
  signal: AbortSignal;
  /** After a change of language, this is what the page's `keep` returned. */
  kept?: any;
}
/** A page is a function that resolves to a title and the nodes to show. */
type Page = (visit: Visit) => Promise<{ title: string; body: Node[]; keep?: () => unknown }>;
