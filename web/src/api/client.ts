/** Throws an Error whose message is fit to show. A body makes it a POST; a Blob is sent as it is. */
export async function send(path: string, token?: string, body?: object): Promise<Response> {
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body && !(body instanceof Blob)) headers["Content-Type"] = "application/json";
  const response = await fetch(`/api${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(15_000),
  }).catch(() => {
    throw new Error("the server cannot be reached");
  });
  if (response.ok) return response;
  const answer = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Error(answer.error ?? `the server answered with status ${response.status}`);
}

export async function ask<Answer>(path: string, token?: string, body?: object): Promise<Answer> {
  return (await (await send(path, token, body)).json()) as Answer;
}
