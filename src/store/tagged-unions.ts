type Json = Record<string, unknown>;

/** The fields by which the model's unions are told apart. */
const TAGS = ['do', 'type', 'kind', 'phase', 'is', 'if', 'pay', 'pick', 'on', 'ask', 'about', 'why'];

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function hasTag({ properties, required }: Json, tag: string): boolean {
  const field = isObject(properties) ? properties[tag] : undefined;
  return isObject(field) && ('const' in field || 'enum' in field) && Array.isArray(required) && required.includes(tag);
}

/** Members with the same tag, such as the kinds of replacement, become one, since ajv wants one member a tag. */
function byTag(members: readonly Json[], tag: string): Json[] {
  const groups = new Map<unknown, Json[]>();
  for (const member of members) {
    const field = isObject(member.properties) ? member.properties[tag] : undefined;
    const key = isObject(field) && 'const' in field ? field.const : member;
    groups.set(key, [...(groups.get(key) ?? []), member]);
  }
  return [...groups].flatMap(([value, anyOf]) =>
    anyOf.length === 1 ? anyOf : { type: 'object', properties: { [tag]: { const: value } }, required: [tag], anyOf },
  );
}

/**
 * The generated schema tries each member of a union in turn. This has ajv go straight to the member that the tag names,
 * which is several times quicker and gives one error instead of one a member.
 */
export function withTaggedUnions(definitions: Readonly<Record<string, Json>>): Record<string, Json> {
  function membersOf(schema: Json): Json[] {
    const named = typeof schema.$ref === 'string' ? definitions[schema.$ref.replace('#/definitions/', '')] : undefined;
    if (named) return membersOf(named);
    return Array.isArray(schema.anyOf) ? schema.anyOf.filter(isObject).flatMap(membersOf) : [schema];
  }
  const tagged = Object.entries(definitions).map(([name, schema]): [string, Json] => {
    const members = 'anyOf' in schema ? membersOf(schema) : [];
    const tag = TAGS.find((each) => members.length > 1 && members.every((member) => hasTag(member, each)));
    return [name, tag ? { type: 'object', discriminator: { propertyName: tag }, oneOf: byTag(members, tag) } : schema];
  });
  return Object.fromEntries(tagged);
}
