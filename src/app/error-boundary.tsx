import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../state/notices.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/layout.tsx';

/** A fault in one screen leaves the rest of the page, and saving, at work. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { message: messageOf(error) };
  }

  override render() {
    if (this.state.message === undefined) return this.props.children;
    const retry = <Button onClick={() => this.setState({ message: undefined })}>Try again</Button>;
    return (
      <Empty icon={CircleAlert} title="This screen could not be shown" actions={retry}>
        Your work is untouched. {this.state.message}
      </Empty>
    );
  }
}
