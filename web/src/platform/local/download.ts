/** One of the app's own files that is kept as gzip, so that any host sends it small. */
export async function download(address: string): Promise<ArrayBuffer> {
  const { body } = await fetch(address);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export async function downloadText(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new RangeError(response.statusText);
  return response.text();
}
