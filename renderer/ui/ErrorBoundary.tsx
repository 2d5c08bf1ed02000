import { Component, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { ErrorState } from './States.tsx';
import { messageOf } from './toasts.tsx';

/** Keeps a view that cannot be drawn from taking the window with it. Give it a `key` to reset it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { message: messageOf(error) };
  }

  override render() {
    if (this.state.message === undefined) return this.props.children;
    const retry = <Button onClick={() => this.setState({ message: undefined })}>Try again</Button>;
    return (
      <ErrorState title="This view could not be shown" actions={retry}>
        {this.state.message}
      </ErrorState>
    );
  }
}
