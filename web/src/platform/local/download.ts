/** A module that ./site has compressed. */
export async function download(address: string): Promise<ArrayBuffer> {
  const { body } = await fetch(address);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
