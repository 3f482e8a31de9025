// What new modules see of js/api.js. Left to infer it, tsc would miss the options `body` and `key`.

export interface Reply {
  ok?: true;
  status?: number;
  answer?: any;
  problem?: any;
}

export interface RequestOptions {
  method?: string;
  body?: BodyInit;
  key?: string;
  type?: string;
  patience?: number;
}

export function newKey(): string;
export function csrfToken(): string;
export function request(path: string, options?: RequestOptions): Promise<Reply>;
export function get(path: string): Promise<Reply>;
export function post(path: string, body?: unknown, key?: string): Promise<Reply>;
export function keyKeeper(): (...request: unknown[]) => string;
