import { t } from "@lingui/macro";
import { refusalText } from "../messages/refusals";
import { proofOf } from "../storage/account";
import { backend, type ApiRequest, type ApiResponse } from "./backend";

type Proof = Pick<ApiRequest, "token" | "key">;

/** A request that failed. Its message is fit to show. */
export class ApiError extends Error {
  /** `status` is 0 if no whole answer came, in which case the request may yet have been carried out. */
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Whether asking again may help. Any other failure is a refusal. */
export function isTransient(error: unknown): boolean {
  return error instanceof ApiError && (error.status >= 500 || [0, 408, 429].includes(error.status));
}

function unreachable(): never {
  throw new ApiError(t`the server cannot be reached`, 0);
}

function errorIn({ status, text }: ApiResponse): string {
  const fallback = t`the server answered with status ${status}`;
  try {
    return refusalText(JSON.parse(text) as object) || fallback;
  } catch {
    return fallback;
  }
}

/** Throws an ApiError. A body makes it a POST; a Blob is sent as it is. */
async function send(path: string, proof: Proof, body?: object): Promise<ApiResponse> {
  const response = await backend()
    .request({
      method: body ? "POST" : "GET",
      path: `/api${path}`,
      ...proof,
      body: body instanceof Blob ? body : body && JSON.stringify(body),
    })
    .catch(unreachable);
  if (response.status >= 300) throw new ApiError(errorIn(response), response.status);
  return response;
}

export function ask<Answer>(path: string, token?: string, body?: object): Promise<Answer> {
  return askAs(proofOf(token), path, body);
}

export async function askAs<Answer>(proof: Proof, path: string, body?: object): Promise<Answer> {
  const { text } = await send(path, proof, body);
  try {
    return JSON.parse(text) as Answer;
  } catch {
    return unreachable();
  }
}

export async function askForFile(path: string, body?: object, token?: string): Promise<Blob> {
  const { text, contentType } = await send(path, proofOf(token), body);
  return new Blob([text], { type: contentType });
}
