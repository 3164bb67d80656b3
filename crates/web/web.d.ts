// The web app's view of the API, from the types that `npm run types` makes of the OpenAPI document.
type Paths = import('../../target/api').paths;
type Schemas = import('../../target/api').components['schemas'];

type Json<T> = T extends { content: { 'application/json': infer Body } } ? Body : undefined;
type Operation<P extends keyof Paths, M extends 'get' | 'post' | 'delete'> = NonNullable<Paths[P][M]>;
type RequestBody<O> = O extends { requestBody?: infer Body } ? Json<NonNullable<Body>> : undefined;
type ResponseBody<O> = O extends { responses: { 200: infer Done } } ? Json<Done> : unknown;

/** The body of an operation. */
type RequestOf<P extends keyof Paths> = NonNullable<RequestBody<Operation<P, 'post'>>>;

type SudokuRequest = RequestOf<'/sudoku/check'>;
type NewSudokuOptions = Pick<
  RequestOf<'/sudoku/generate'>,
  'size' | 'level' | 'technique' | 'symmetry' | 'variant'
>;
type Notation = NonNullable<SudokuRequest['cells']>;
type NewLambadaOptions = Pick<RequestOf<'/lambada/generate'>, 'size' | 'target' | 'presses' | 'unsolvable'>;
type SheetRequest = RequestOf<'/sheet/sudoku'> | RequestOf<'/sheet/lambada'> | RequestOf<'/sheet/nim'>;

/** A request on its way to a host. The path is like `/sudoku/solve`. */
interface ApiRequest {
  method: string;
  path: string;
  query?: Record<string, string>;
  language: string;
  body: unknown;
}

/** What the router gives a page. `signal` aborts when the page is left. */
interface Visit {
  params: URLSearchParams;
  signal: AbortSignal;
}
/** A page's title, and what it shows. */
type Page = (visit: Visit) => Promise<{ title: string; body: Node[] }>;
