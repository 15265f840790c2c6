import type { CaseFilter } from '../../project/case-list.ts';
import { useQuery } from '../../state/project.ts';
import { Select, TextInput, type Option } from '../../ui/inputs.tsx';
import styles from './cases.module.css';

interface FiltersProps {
  filter: CaseFilter;
  onSearch: (search: string) => void;
  onShow: (show: string) => void;
}

export function Filters({ filter, onSearch, onShow }: FiltersProps) {
  const { labelSets = [], groups = [] } = useQuery('codebook') ?? {};
  const options: Option[] = [
    { value: 'all', label: 'All cases' },
    { value: 'untagged', label: 'Not tagged yet' },
    { value: 'unsure', label: 'Marked unsure' },
    { value: 'done', label: 'Marked done' },
    ...labelSets.flatMap((set) => [
      { value: `unlabelled:${set.id}`, label: `${set.name}: no label yet` },
      ...set.classes.map(({ id, name }) => ({
        value: `class:${id}`,
        label: `${set.name}: ${name}`,
      })),
    ]),
    ...groups.map(({ id, name }) => ({ value: `group:${id}`, label: `Tagged: ${name}` })),
  ];
  return (
    <>
      <TextInput
        hideLabel
        type="search"
        label="Search"
        placeholder="Search ids and texts"
        className={styles.filter}
        value={filter.search}
        onChange={onSearch}
      />
      <Select
        hideLabel
        label="Show"
        className={styles.filter}
        value={filter.show}
        onChange={onShow}
        options={options}
      />
    </>
  );
}
