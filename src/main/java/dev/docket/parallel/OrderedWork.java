package dev.docket.parallel;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.AbortException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks on several threads, and hands their results over on the calling thread, in the order
 * that they were submitted. Only so many tasks, and so many bytes, wait at once. The calling thread
 * is one of the workers: instead of waiting for a result, it takes a task.
 */
public final class OrderedWork<T> implements AutoCloseable {
  private static final int TASKS_PER_THREAD = 8;
  private static final long BYTES_PER_THREAD = 8 << 20;

  /** A block's results can be ten times its size, and the reports need room of their own. */
  private static final int HEAP_SHARE = 64;

  private record Waiting<T>(FutureTask<T> task, long bytes) {}

  private final int threads;
  private final long mostBytes;
  private final Consumer<T> inOrder;
  private final Deque<Waiting<T>> waiting = new ArrayDeque<>();
  private final List<Thread> workers = new CopyOnWriteArrayList<>();
  private @Nullable ThreadPoolExecutor pool;
  private long bytes;

  public OrderedWork(int threads, Consumer<T> inOrder) {
    this.threads = threads;
    this.inOrder = inOrder;
    this.mostBytes =
        Math.min(threads * BYTES_PER_THREAD, Runtime.getRuntime().maxMemory() / HEAP_SHARE);
  }

  /** Submits a task that holds {@code size} bytes. What a task throws is thrown in its turn. */
  public void submit(Callable<T> work, long size) {
    FutureTask<T> task = new FutureTask<>(work);
    waiting.add(new Waiting<>(task, size));
    bytes += size;
    if (threads == 1 || size == 0) {
      task.run();
    } else {
      pool().execute(task);
    }
    while (!waiting.isEmpty()
        && (waiting.size() > TASKS_PER_THREAD * threads
            || bytes > mostBytes
            || waiting.getFirst().task.isDone())) {
      handOverFirst();
    }
  }

  /** Waits for every task. */
  public void drain() {
    while (!waiting.isEmpty()) {
      handOverFirst();
    }
  }

  /** Drops the tasks that have not begun, and waits for the threads to end. */
  @Override
  public void close() {
    if (pool == null) {
      return;
    }
    pool.shutdownNow();
    try {
      for (Thread worker : workers) {
        worker.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void handOverFirst() {
    Waiting<T> first = waiting.removeFirst();
    bytes -= first.bytes;
    while (!first.task.isDone()) {
      Runnable other = pool().getQueue().poll();
      if (other == null) {
        break;
      }
      other.run();
    }
    inOrder.accept(resultOf(first.task));
  }

  private T resultOf(FutureTask<T> task) {
    try {
      return task.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AbortException(JOB.get("interrupted"), e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
    }
  }

  private ThreadPoolExecutor pool() {
    if (pool == null) {
      pool =
          new ThreadPoolExecutor(
              threads - 1,
              threads - 1,
              0,
              TimeUnit.SECONDS,
              new LinkedBlockingQueue<>(),
              this::worker);
    }
    return pool;
  }

  private Thread worker(Runnable loop) {
    Thread thread = new Thread(loop, "docket-worker");
    thread.setDaemon(true);
    // Tasks report their own faults. One outside a task (no memory) loses only this thread.
    thread.setUncaughtExceptionHandler((dying, fault) -> {});
    workers.add(thread);
    return thread;
  }
}
