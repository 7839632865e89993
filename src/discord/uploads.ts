import { DefaultRestOptions, type RESTOptions } from 'discord.js';
import Multipart from 'form-data';

/** Sends an upload as one buffer. Left as a form, it is read through `Blob.stream`, which Node 24.16 never frees. */
export const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  if (!(init.body instanceof FormData)) return DefaultRestOptions.makeRequest(url, init);
  const form = new Multipart();
  for (const [name, value] of init.body) {
    if (typeof value === 'string') form.append(name, value);
    else form.append(name, Buffer.from(await value.arrayBuffer()), { filename: value.name, contentType: value.type });
  }
  const headers = Object.assign({}, init.headers, form.getHeaders());
  return DefaultRestOptions.makeRequest(url, { ...init, body: form.getBuffer(), headers });
};
