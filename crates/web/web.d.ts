// The web app's view of the API, from the types that `npm run types` makes of the OpenAPI document.
type Paths = import('../../target/api').paths;
type Schemas = import('../../target/api').components['schemas'];

type Json<T> = T extends { content: { 'application/json': infer Body } } ? Body : undefined;
type Operation<P extends keyof Paths, M extends 'get' | 'post' | 'delete'> = NonNullable<Paths[P][M]>;
type Sent<O> = O extends { requestBody?: infer Body } ? Json<NonNullable<Body>> : undefined;
type Answer<O> = O extends { responses: { 200: infer Done } } ? Json<Done> : unknown;

/** What the router gives a page. `signal` aborts when the page is left. */
interface Visit {
  params: URLSearchParams;
  signal: AbortSignal;
}
/** A page's title, and what it shows. */
type Page = (visit: Visit) => Promise<{ title: string; body: Node[] }>;
