const COLOURS =
  'Amber Azure Bronze Cobalt Copper Coral Crimson Ebony Golden Green Hazel Indigo Ivory Jade Lilac Maroon Ochre Olive Pearl Russet Saffron Scarlet Silver Slate Tawny Teal Umber Violet White'.split(
    ' ',
  );
const THINGS =
  'Alder Aspen Badger Birch Cedar Clover Crane Curlew Elk Falcon Fern Finch Hare Heather Heron Juniper Larch Lark Lynx Maple Marten Otter Owl Pine Plover Raven Rowan Swan Tern Willow Wren'.split(
    ' ',
  );

/** Two words made from a project's id. They tell locked projects apart, whose names are encrypted. */
export function nicknameOf(id: string): string {
  let number = 0;
  for (const sign of id)
    number = (number * 67 + sign.charCodeAt(0)) % (COLOURS.length * THINGS.length);
  return `${COLOURS[number % COLOURS.length]} ${THINGS[number % THINGS.length]}`;
}
