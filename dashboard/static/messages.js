// What the browser and the server say to each other. web/messages.py explains each field.

/**
 * @typedef {Record<string, string[]>} FormValues
 * @typedef {Record<string, string | null>} QueryChange A null removes a parameter.
 * @typedef {Record<string, string>} Named Strings by name.
 *
 * @typedef {object} Frame
 * @property {Named} fragments
 * @property {Named} digests
 * @property {number} view
 * @property {number} at
 * @property {string} language
 * @property {Named} kept
 * @property {Named} memory
 * @property {string | null} writer
 * @property {string} saw
 * @property {string | null} widgets
 *
 * @typedef {object} Write The server reads the fields down to `twins`. The rest serves to show its answer.
 * @property {string} id
 * @property {string} [line]
 * @property {FormValues} [values]
 * @property {[name: string, kind: string][]} [lore]
 * @property {string} [typed]
 * @property {string} [handler]
 * @property {string} [value]
 * @property {string} [saw]
 * @property {number} [twins]
 * @property {number} at When it was made.
 * @property {string} [href] The address at which it was made.
 * @property {string[]} [closes] The parameters that leave that address once it is recorded.
 * @property {string} [form] The key of its form.
 * @property {boolean} [mends] Whether it was made with a button of a refusal.
 * @property {string} [left] What its form held once it was sent.
 *
 * @typedef {{ recorded: boolean, said: string, query: QueryChange, goes_to?: string }} Answer
 */
export {};
